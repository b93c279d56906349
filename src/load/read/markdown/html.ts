// Markdown hands HTML over in scraps, such as one opening tag. This joins them, and leaves Markdown's own nodes.
import { Parser } from 'htmlparser2';
import type { Nodes, Parents, RootContent } from 'mdast';
import { brief, type Position } from '../../problems.ts';
import { warn, type Findings } from '../located.ts';
import { markupIn } from '../markup.ts';
import { startOf } from '../mdx.ts';
import { LineIndex } from '../positions.ts';
import { judgeTag, type OpenTag } from './html-faults.ts';
import { HOLE, HtmlSource } from './html-source.ts';
import { ALLOWED } from './html-tags.ts';
import { asCompactFlow, asFlow, asPhrasing, paragraph } from './nodes.ts';

interface OpenElement extends OpenTag {
  start: number;
  fate: ReturnType<typeof judgeTag>;
  children: RootContent[];
}

const NEEDS_NO_CLOSING = /^(br|hr|img|wbr|source|col|colgroup|p|li|dt|dd|tr|th|td|thead|tbody|tfoot)$/;
const VERBATIM = /^(pre|code|tt|kbd|samp)$/;
/** A heading, a list item or a link. */
const MARKDOWN = /(?<=\n {0,8})(?:#{1,6}|[-*]|1\.) \S|\]\([^\s()]+\)/;
const HOLDS_FLOW = ['root', 'blockquote', 'listItem', 'footnoteDefinition', 'mdxJsxFlowElement'];

const isHtml = (node: Nodes): boolean => node.type === 'html';
const isLargeTag = (node: Nodes): boolean =>
  node.type === 'html' &&
  Boolean(ALLOWED.get(markupIn(node.value.replace('</', '<'))[0]?.name.toLowerCase() ?? '')?.isLarge);

function build({ name, attributes, children }: OpenElement): RootContent[] {
  const id = (attributes.id ?? (name === 'a' ? attributes.name : undefined))?.trim();
  const isHeading = /^h\d$/.test(name);
  const anchor: RootContent[] =
    id && !isHeading ? [{ type: 'htmlPhrasing', children: [], data: { hName: 'span', id } }] : [];
  // In a list or a row, an anchor would be taken for an item or a cell.
  const goesBefore = !/^(li|dt|dd|th|td|summary|figcaption)$/.test(name);
  const built =
    ALLOWED.get(name)?.build(goesBefore ? children : [...anchor, ...children], attributes, name) ?? [];
  if (id && isHeading) built.forEach((heading) => (heading.data = { id }));
  return goesBefore ? [...anchor, ...built] : built;
}

function parse(siblings: RootContent[], body: LineIndex, findings: Findings): RootContent[] {
  const source = new HtmlSource(siblings, body);
  const top: RootContent[] = [];
  const open: OpenElement[] = [];
  const placeOf = (index: number): Position => body.positionOf(source.offsetOf(index));
  const typedNow = (): string => source.text.slice(parser.startIndex, parser.endIndex + 1);
  const current = (): RootContent[] => open.at(-1)?.children ?? top;
  const hide = (at: Position, what: string, hint: string): void =>
    warn(findings, { at, message: `${what} is left out.`, hint });

  function span(from: number, to: number): NonNullable<RootContent['position']> {
    const point = (offset: number) => ({ ...body.positionOf(offset), offset });
    return { start: point(source.offsetOf(from)), end: point(source.offsetOf(to - 1) + 1) };
  }

  function addText(text: string): void {
    let from = parser.startIndex;
    for (const piece of text.split(/(\0)/).filter(Boolean)) {
      const last = current().at(-1);
      const position = span(from, text.includes(HOLE) ? from + piece.length : parser.endIndex + 1);
      if (piece === HOLE) {
        current().push(source.holes.get(from) as RootContent);
        source.holes.delete(from);
      } else if (
        last?.type === 'text' &&
        last.position &&
        last.position.end.offset === position.start.offset
      ) {
        // An entity arrives by itself.
        last.value += piece;
        last.position.end = position.end;
      } else current().push({ type: 'text', value: piece, position });
      from += piece.length;
    }
  }
  const showAsTyped = (): number => current().push({ type: 'text', value: typedNow().replaceAll(HOLE, '') });

  let read = 0;
  /** For a comment, and for what else starts with <! or <?. */
  function leaveOut(): void {
    const [at, typed] = [placeOf(parser.startIndex), typedNow()];
    if (!typed.startsWith('<!--')) hide(at, `"${brief(typed)}"`, 'To show it, put it between `backticks`.');
    else if (!typed.endsWith('-->'))
      hide(at, 'This comment never ends, so all that follows', 'End it with -->');
    read = parser.endIndex + 1;
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes, isImplied) {
        const [start, typed] = [parser.startIndex, isImplied ? `<${name}>` : typedNow()];
        const at = placeOf(start);
        const isDeliberate = at.column === 1 || source.text.toLowerCase().includes(`</${name}>`, start);
        const tag = { name, attributes, typed, at, isDeliberate };
        // What a refused element holds is not worth a message of its own.
        const fate = open.some((above) => above.fate === 'dropped') ? 'dropped' : judgeTag(tag, findings);
        open.push({ ...tag, start, fate, children: [] });
        if (fate === 'text') showAsTyped();
        read = parser.endIndex + 1;
      },
      onclosetag(name, isImplied) {
        // The parser also closes a tag that was cut short, and so never opened.
        const element = open.at(-1);
        if (element?.name !== name) return;
        if (element.fate === 'text' && !isImplied) showAsTyped();
        open.pop();
        const { fate, start, typed, at } = element;
        if (fate === 'text') current().push(...element.children);
        if (fate !== 'kept') return;
        if (isImplied && !NEEDS_NO_CLOSING.test(name) && !typed.endsWith('/>')) {
          const hint = `Add </${name}> where it should end. To show the tag itself, put it between \`backticks\`.`;
          const message = `<${name}> is never closed, and may hold more than is meant.`;
          warn(findings, { at, message, hint });
        }
        const position = span(start, start + typed.length);
        const mark = (node: RootContent): void => {
          if (node.position || node.type === 'text') return;
          Object.assign(node, { position, data: { ...node.data, isFromHtml: true } });
          if ('children' in node) node.children.forEach(mark);
        };
        const built = build(element);
        built.forEach(mark);
        current().push(...built);
      },
      ontext(text) {
        const isProse = !open.some(({ name, fate }) => VERBATIM.test(name) || fate === 'dropped');
        const mark = isProse ? text.search(MARKDOWN) : -1;
        if (mark >= 0) {
          const at = placeOf(parser.startIndex + mark);
          const message = 'Markdown directly under a line of HTML shows as typed.';
          warn(findings, { at, message, hint: 'Leave an empty line after the tag.' });
        }
        addText(text);
        read = parser.endIndex + 1;
      },
      oncomment: leaveOut,
      onprocessinginstruction: leaveOut,
    },
    { recognizeSelfClosing: true },
  );
  parser.end(source.text);

  const swallowed = [...source.holes.values()].find(({ position }) => position);
  const cutShort = source.text.slice(read).search(/<[a-z]/i);
  if (swallowed || cutShort >= 0) {
    const at = cutShort >= 0 ? placeOf(read + cutShort) : startOf(swallowed ?? {});
    hide(at, 'A tag does not end, so the text here', 'End each tag with >, and close each quote in it.');
  }
  return top;
}

/** Puts the nodes that it stands for in place of all the HTML in a tree. */
export function readHtml(tree: Parents, body: string, findings: Findings): void {
  const index = new LineIndex(body);

  function read(parent: Parents): void {
    const holdsFlow = HOLDS_FLOW.includes(parent.type);
    const siblings = (parent.children as RootContent[]).flatMap((child) => {
      // A <details> or <div> can open in one paragraph and close in another.
      const isOpened = child.type === 'paragraph' && child.children.some(isLargeTag);
      if (!holdsFlow || !(isOpened || isHtml(child))) return [child];
      // Two runs of HTML with a blank line between them are two paragraphs.
      return [paragraph([]), ...(isOpened ? child.children : [child]), paragraph([])];
    });
    for (const child of siblings) if ('children' in child) read(child);
    const hasHtml = siblings.some(isHtml);
    const nodes = hasHtml ? parse(siblings, index, findings) : siblings;
    const fit = holdsFlow ? asFlow : parent.type === 'tableCell' ? asCompactFlow : asPhrasing;
    if (hasHtml || holdsFlow) parent.children = fit(nodes) as never;
  }
  read(tree);
}
