// What a .md page has beyond CommonMark and GFM: the tags of the site's blocks, and {/* comments */}.
// Any other < or { is left to Markdown.
import { htmlFlow } from 'micromark-core-commonmark';
import type { Code, Construct, Extension, TokenizeContext } from 'micromark-util-types';
import { matchAt } from '../../../common/match-at.ts';
import { PROP } from '../mdx-faults/tags.ts';
import { BLOCK_TAG, HOLDS_OURS, indentedRun, NOTE } from './block-marks.ts';

const [LESS_THAN, LEFT_BRACE] = ['<'.charCodeAt(0), '{'.charCodeAt(0)];
/** micromark's codes for a tab, the rest of its width, and a space. */
const SPACES: Code[] = [-2, -1, 32];

const AT = {
  tag: new RegExp(BLOCK_TAG, 'y'),
  lineTag: new RegExp(String.raw`${BLOCK_TAG}|<br\s*/>`, 'y'),
  /** One tag or comment of ours, with the spaces after it. */
  whole: new RegExp(
    String.raw`(?:<br\s*/>|${BLOCK_TAG}(?:${PROP})*\s*/?\s*>|${NOTE}[^]*?\*/\s*\})[ \t]*`,
    'y',
  ),
  note: new RegExp(NOTE, 'y'),
  verbatim: /<(?:!--|(?:pre|script|style|textarea)(?![^\s>]))/iy,
  untilBlankLine: /.*(?:\n(?![ \t>]*(?:\n|$)).*)*/y,
};

/** The same constructs, tried only at the offsets that pass the test. */
const onlyWhere = (
  test: (offset: number) => boolean,
  constructs: Construct | Construct[] = [],
  changes?: Partial<Construct>,
): Construct[] =>
  [constructs].flat().map((construct) => ({
    ...construct,
    ...changes,
    tokenize(effects, ok, nok) {
      return test(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  }));

/** The part of MDX's syntax that one parse of one .md body takes. */
export function blockSyntax({ flow = {}, text = {} }: Extension, body: string): Extension {
  let openBlocks = 0;
  /** The end of the indented lines that were looked at last, and whether they are a code sample. */
  let indented = { end: 0, isCode: true };

  const match = (pattern: RegExp, offset: number): string | undefined => matchAt(pattern, body, offset)?.[0];
  const startsWith = (pattern: RegExp) => (offset: number) => match(pattern, offset) !== undefined;

  /** MDX would read whatever tag follows ours on the line as a block too. */
  function leadsIntoHtml(offset: number): boolean {
    for (let part; (part = match(AT.whole, offset));) offset += part.length;
    return body[offset] === '<' && !match(AT.lineTag, offset);
  }
  const startsLine = (pattern: RegExp) => (offset: number) =>
    startsWith(pattern)(offset) && !leadsIntoHtml(offset);

  /** HTML runs to the next blank line, and would take a block's tag with it. Such HTML is read tag by tag. */
  const startsHtmlLines = (offset: number): boolean =>
    startsWith(AT.verbatim)(offset) ||
    (openBlocks === 0 && !HOLDS_OURS.test(match(AT.untilBlankLine, offset) ?? ''));

  /** Inside a block, indentation only shows what holds what. Every construct asks this list whether it means code. */
  function settleIndentation({ parser }: TokenizeContext, offset: number): void {
    const { disable } = parser.constructs;
    const meansCode = openBlocks === 0 && (offset >= indented.end || indented.isCode);
    disable.null = meansCode ? ['htmlFlow'] : ['htmlFlow', 'codeIndented'];
  }

  /** It matches nothing. It is tried on each line, after the marks of the containers and up to three spaces. */
  const eachLine: Construct = {
    tokenize(_effects, _ok, nok) {
      return (code) => {
        const { offset } = this.now();
        if (SPACES.includes(code) && offset >= indented.end && openBlocks === 0)
          indented = indentedRun(body, offset);
        settleIndentation(this, offset);
        return nok(code);
      };
    },
  };

  const countBlocks: Construct['resolve'] = (events, context) => {
    const steps: Record<string, number> = {
      mdxJsxFlowTag: 1,
      mdxJsxFlowTagSelfClosingMarker: -1,
      mdxJsxFlowTagClosingMarker: -2,
    };
    for (const [kind, { type }] of events) if (kind === 'enter') openBlocks += steps[type] ?? 0;
    settleIndentation(context, context.now().offset);
    return events;
  };

  return {
    disable: { null: ['htmlFlow'] },
    document: { null: eachLine },
    flow: {
      [LESS_THAN]: [
        ...onlyWhere(startsLine(AT.lineTag), flow[LESS_THAN], { resolve: countBlocks }),
        // With no name, this copy is not disabled with the original.
        ...onlyWhere(startsHtmlLines, htmlFlow, { name: undefined }),
      ],
      [LEFT_BRACE]: onlyWhere(startsLine(AT.note), flow[LEFT_BRACE], { resolve: countBlocks }),
    },
    text: {
      [LESS_THAN]: onlyWhere(startsWith(AT.tag), text[LESS_THAN]),
      [LEFT_BRACE]: onlyWhere(startsWith(AT.note), text[LEFT_BRACE]),
    },
  };
}
