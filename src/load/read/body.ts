import type { Definition, FootnoteDefinition, Heading, Image, Link, Nodes, Root, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { isMarkdown } from '../../common/content-files.ts';
import { brief, type Position } from '../problems.ts';
import { isEmbedded } from './embedded-pictures.ts';
import { factInCode, noteFacts } from './fact-marks.ts';
import { isStyling } from './fields/keys.ts';
import { formattingSlips } from './formatting.ts';
import { indentedProse, isIndentedCode } from './indentation.ts';
import { report, warn, type Findings } from './located.ts';
import { checkUnreadHtml } from './markdown/html-faults.ts';
import { isPhrasing } from './markdown/nodes.ts';
import type { BodyDraft } from './mdx-faults/draft.ts';
import { unknownTag } from './mdx-faults/html.ts';
import { blockOf, isBlockNode, isExpression, nodesOf, startOf, type BlockNode } from './mdx.ts';
import { checkNesting } from './nesting.ts';
import { findIn, type Written } from './positions.ts';
import { readProps } from './props.ts';
import { checkProse } from './prose.ts';

export type PropsByNode = Map<BlockNode, Record<string, unknown>>;

const isProgram = (node: Nodes): boolean =>
  node.type === 'mdxjsEsm' || (isExpression(node) && Boolean(node.data?.estree?.body.length));

/** Checks the blocks in a body and notes all that it refers to. Gives the props of each valid block. */
export function inspectBody(
  tree: Root,
  footnotes: string[],
  draft: BodyDraft,
  findings: Findings,
): PropsByNode {
  const { text } = draft;
  const inMarkdown = isMarkdown(findings.file);
  /** Whatever is valid Markdown, and does no harm, can be published from a .md page. */
  const object = inMarkdown ? warn : report;
  const propsByNode: PropsByNode = new Map();
  const labels = [...text.matchAll(/^ *\[([^\]\n]+)\]:/gm)].map(([, label = '']) => label);
  // The layout draws the title as the one level-1 heading.
  let level = 1;
  let lastPlace: Position = startOf(tree);
  /** The paragraph, heading or cell that is being read. */
  let sentence: Nodes = tree;

  const writtenAt = (position: Nodes['position']): Written => ({
    // Text round an address that links itself can come without a position.
    at: startOf({ position }, lastPlace),
    raw: position ? text.slice(position.start.offset, position.end.offset) : '',
  });

  function inspectBlock(node: BlockNode, at: Position): void {
    const block = blockOf(node);
    const propNames = node.attributes.map((prop) => ('name' in prop ? prop.name : ''));
    if (propNames.includes('title')) level = block?.size === 'band' ? 2 : Math.max(level, 3);
    if (!block) {
      const { message, hint } = unknownTag(node.name ?? '');
      const styling = propNames.find(isStyling);
      return report(findings, { at, message: styling ? `${message} Nor is "${styling}".` : message, hint });
    }
    if (draft.blankedTags.has(draft.index.offsetOf(at))) return;
    const ofProps: Findings = { ...findings, references: [] };
    const props = readProps(node, block, ofProps);
    // A reference's path is for the fields of the file, and these are not among them.
    findings.references.push(...ofProps.references.map((reference) => ({ ...reference, path: undefined })));
    if (props) propsByNode.set(node, props);
  }

  function inspectTarget(node: Link | Definition | Image, written: Written): void {
    const { at } = written;
    const source = node.data?.definedAt ? writtenAt(node.data.definedAt) : written;
    const from = Math.max(source.raw.search(/\]\((?![^]*\]\()|\]:|\s(href|src) *=/i), 0);
    const place = node.url ? findIn(source, node.url, from) : undefined;
    findings.references.push({
      kind: node.type === 'image' ? 'image' : 'link',
      value: node.url,
      at: place?.at ?? at,
      exact: Boolean(place),
      leniency: node.data?.isBare ? 'bare' : inMarkdown ? 'markdown' : undefined,
    });
    // It gets one message, and its alt text is judged once it is a file.
    if (node.type === 'image' && isEmbedded(node.url)) return;
    noteFacts(node.url, written, findings);
    if (node.type === 'image') {
      noteFacts(`${node.alt} ${node.title}`, written, findings);
      const example = node.data?.isFromHtml
        ? 'alt="A red ledger"'
        : `![A red ledger](${brief(node.url, 200)})`;
      const hint = `Say what it shows, for someone who cannot see it: ${example}`;
      if (!node.alt?.trim()) report(findings, { at, message: 'This picture has no alt text.', hint });
      else if (/^(alt text|image|screenshot)$|\.(png|jpe?g|webp)$/i.test(node.alt))
        warn(findings, { at, message: `The alt text "${node.alt}" does not describe the picture.`, hint });
    } else if (node.type === 'link' && node.children.length === 0) {
      const hint = `Write it as [the words](${brief(node.url, 200)}).`;
      object(findings, { at, message: 'This link has no words to click.', hint });
    }
  }

  function inspectHeading({ depth, children }: Heading, at: Position): void {
    if (children.length === 0) {
      const hint = 'Write them after the # signs, or delete the line.';
      object(findings, { at, message: 'This heading has no words.', hint });
    }
    if (depth === 1) {
      const hint = 'Start this heading with ## instead.';
      warn(findings, { at, message: 'The title is the only level-1 heading of a page.', hint });
    } else if (depth > level + 1) {
      const hint = `Start it with ${'#'.repeat(level + 1)}, so that a screen reader finds no gap.`;
      warn(findings, { at, message: `This heading jumps from level ${level} to level ${depth}.`, hint });
    }
    level = Math.max(depth, 2);
  }

  function inspectDefinition(node: Definition | FootnoteDefinition, written: Written): void {
    const { at } = written;
    const label = `[${node.type === 'definition' ? '' : '^'}${brief(node.label ?? '')}]`;
    if (node.data?.repeats) {
      const message = `${label} is already defined on line ${node.data.repeats}, so this one is not used.`;
      if (node.data.differs)
        warn(findings, { at, message, hint: 'Give it a label of its own, here and where it is used.' });
    } else if (node.type === 'definition') inspectTarget(node, written);
    else if (!footnotes.includes(node.identifier)) {
      const message = `Nothing refers to the footnote ${label}, so it does not show.`;
      warn(findings, { at, message, hint: `Write ${label} after the words that it explains.` });
    }
  }

  function inspectText({ value }: Text, written: Written): void {
    noteFacts(value, written, findings, { sentence: () => toString(sentence), isMarkdown: inMarkdown });
    checkProse(written, labels, findings, inMarkdown);
    if (inMarkdown) checkUnreadHtml(written.raw ? written : writtenAt(sentence.position), value, findings);
  }

  for (const node of nodesOf(tree)) {
    const written = writtenAt(node.position);
    const at = (lastPlace = written.at);
    if (!isPhrasing(node)) sentence = node;
    for (const slip of indentedProse(node, text, inMarkdown)) warn(findings, slip);

    for (const slip of formattingSlips(node, written, text)) {
      // A fix made from mended text would write the mending into the file.
      if (slip) warn(findings, text === draft.source ? slip : { ...slip, fix: undefined });
    }
    if (isBlockNode(node)) inspectBlock(node, at);
    else if (node.type === 'link' || node.type === 'image') inspectTarget(node, written);
    else if (node.type === 'definition' || node.type === 'footnoteDefinition')
      inspectDefinition(node, written);
    else if (node.type === 'heading') inspectHeading(node, at);
    else if (node.type === 'text') inspectText(node, written);
    else if (isIndentedCode(node, text)) factInCode(written, findings);
    else if (isProgram(node)) {
      const hint = 'Write \\{ for a curly bracket, and capitalise "import" or "export".';
      report(findings, { at, message: 'This is read as code, and content cannot hold code.', hint });
    }
  }
  if (draft.nestingIsKnown) checkNesting(tree, findings);
  return propsByNode;
}
