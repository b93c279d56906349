import type { Definition, Heading, Image, Link, Root } from 'mdast';
import { blocks } from '../../schema/blocks/index.ts';
import type { Position } from '../problems.ts';
import { noteFacts } from './fact-marks.ts';
import { stylingFault } from './fields/keys.ts';
import { formattingSlips } from './formatting.ts';
import { report, warn, type Findings } from './located.ts';
import type { BodyDraft } from './mdx-faults/draft.ts';
import { unknownTag } from './mdx-faults/html.ts';
import { isBlockNode, isExpression, nodesOf, startOf } from './mdx.ts';
import { checkNesting } from './nesting.ts';
import { findIn, type Written } from './positions.ts';
import { readProps, type BlockNode } from './props.ts';
import { checkProse } from './prose.ts';

export type PropsByNode = Map<BlockNode, Record<string, unknown>>;

/** Checks the blocks in a body and notes all that it refers to. Gives the props of each valid block. */
export function inspectBody(
  tree: Root,
  footnotes: string[],
  draft: BodyDraft,
  findings: Findings,
): PropsByNode {
  const { text } = draft;
  const propsByNode: PropsByNode = new Map();
  const labels = [...text.matchAll(/^ *\[([^\]\n]+)\]:/gm)].map(([, label = '']) => label);
  // The layout draws the title as the one level-1 heading.
  let level = 1;
  let lastPlace: Position = startOf(tree);

  function inspectBlock(node: BlockNode, at: Position): void {
    const name = node.name ?? '';
    const block = blocks.get(name);
    const propNames = node.attributes.map((prop) => ('name' in prop ? prop.name : ''));
    if (propNames.includes('title')) level = block?.size === 'band' ? 2 : Math.max(level, 3);
    if (!block) {
      const { message, hint } = unknownTag(name);
      const styling = propNames.find(stylingFault);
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
    const place = node.url
      ? findIn(written, node.url, Math.max(written.raw.search(/\]\((?![^]*\]\()|\]:/), 0))
      : undefined;
    const kind = node.type === 'image' ? 'image' : 'link';
    findings.references.push({ kind, value: node.url, at: place?.at ?? written.at, exact: Boolean(place) });
    noteFacts(node.url, written, findings);
    if (node.type === 'image') {
      noteFacts(`${node.alt} ${node.title}`, written, findings);
      const fault = {
        at: written.at,
        hint: `Say what it shows, for someone who cannot see it: ![A red ledger](${node.url})`,
      };
      if (!node.alt?.trim()) report(findings, { ...fault, message: 'This picture has no alt text.' });
      else if (/^(alt text|image|screenshot)$|\.(png|jpe?g|webp)$/i.test(node.alt)) {
        warn(findings, { ...fault, message: `The alt text "${node.alt}" does not describe the picture.` });
      }
    } else if (node.type === 'link' && node.children.length === 0) {
      report(findings, {
        at: written.at,
        message: 'This link has no words to click.',
        hint: `Write it as [the words](${node.url}).`,
      });
    }
  }

  function inspectHeading({ depth, children }: Heading, at: Position): void {
    if (children.length === 0)
      report(findings, {
        at,
        message: 'This heading has no words.',
        hint: 'Write them after the # signs, or delete the line.',
      });
    if (depth === 1) {
      warn(findings, {
        at,
        message: 'The title is the only level-1 heading of a page.',
        hint: 'Start this heading with ## instead.',
      });
    } else if (depth > level + 1) {
      const hint = `Start it with ${'#'.repeat(level + 1)}, so that a screen reader finds no gap.`;
      warn(findings, { at, message: `This heading jumps from level ${level} to level ${depth}.`, hint });
    }
    level = Math.max(depth, 2);
  }

  for (const node of nodesOf(tree)) {
    // Text round an address that links itself can come without a position.
    const at = (lastPlace = startOf(node, lastPlace));
    const written = {
      at,
      raw: node.position ? text.slice(node.position.start.offset, node.position.end.offset) : '',
    };

    for (const slip of formattingSlips(node, written, text)) {
      // A fix made from mended text would write the mending into the file.
      if (slip) warn(findings, text === draft.source ? slip : { ...slip, fix: undefined });
    }
    if (isBlockNode(node)) inspectBlock(node, at);
    else if (node.type === 'link' || node.type === 'definition' || node.type === 'image')
      inspectTarget(node, written);
    else if (node.type === 'heading') inspectHeading(node, at);
    else if (node.type === 'footnoteDefinition' && !footnotes.includes(node.identifier)) {
      const message = `Nothing refers to the footnote [^${node.label}], so it does not show.`;
      warn(findings, { at, message, hint: `Write [^${node.label}] after the words that it explains.` });
    } else if (node.type === 'text') {
      noteFacts(node.value, written, findings);
      checkProse(written, labels, findings);
    } else if (
      node.type === 'mdxjsEsm' ||
      (isExpression(node) && (node.data as { estree?: { body: [] } })?.estree?.body.length)
    ) {
      report(findings, {
        at,
        message: 'This is read as code, and content cannot hold code.',
        hint: 'Write \\{ for a curly bracket, and capitalise "import" or "export".',
      });
    }
  }
  if (draft.nestingIsKnown) checkNesting(tree, findings);
  return propsByNode;
}
