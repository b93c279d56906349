import type { Heading, Nodes, Parents, Root } from 'mdast';
import { shieldFacts } from '../../model/facts.ts';
import type { BlockUse } from '../../model/site.ts';
import type { PropsByNode } from './body.ts';
import { isPhrasing } from './markdown/nodes.ts';
import {
  blockOf,
  isBlockNode,
  isLostFootnote,
  isRunOfBlocks,
  nodesOf,
  startOf,
  type BlockNode,
} from './mdx.ts';
import { ownWords } from './own-words.ts';

/** A heading or a section, with the plain text up to the next one. Facts are still [[ids]]. */
export interface OutlinePart {
  kind: 'top' | 'heading' | 'section';
  depth: number;
  line: number;
  column: number;
  title: string;
  /** What a heading's id is made from: a footnote's number counts, and a picture's alt text does not. */
  idWords?: string;
  /** The small words over a section's title. */
  label?: string;
  /** Only when the writer chose one. */
  id?: string;
  lines: string[];
  uses?: Omit<BlockUse, 'anchor'>[];
  /** For each step of a block that shows one at a time, its first line and the line after its last. */
  steps?: [number, number][];
  /** The same for each fold. Its first line is its title. */
  folds?: [number, number][];
  /** On a section that holds one block with data and nothing else: how many of the lines are its own. */
  loneBlock?: { lines: number };
}

export function outlineOf(tree: Root, footnotes: string[], propsByNode: PropsByNode): OutlinePart[] {
  let current: OutlinePart = { kind: 'top', depth: 1, line: 1, column: 1, title: '', lines: [] };
  const outline = [current];

  function propWordsOf(node: BlockNode): string {
    const [block, props] = [blockOf(node), propsByNode.get(node)];
    const { title, label, figure, list } = block && props ? ownWords(block, props) : {};
    return [title, label, figure, list?.join(', ')].filter(Boolean).join(' · ');
  }

  function wordsOf(node: Nodes): string {
    if (node.type === 'text') return node.value;
    if (node.type === 'inlineCode' || node.type === 'code') return shieldFacts(node.value);
    if (node.type === 'break') return '\n';
    if (!('children' in node)) return '';
    const inside = node.children.map(wordsOf);
    if (node.type === 'tableRow') return inside.join(' · ');
    if (!isBlockNode(node)) return inside.join(node.children.every(isPhrasing) ? '' : ' ');
    const [block, props] = [blockOf(node), propsByNode.get(node)];
    if (block?.becomes && props) return block.becomes(props);
    const isFlow = node.children.some((child) => child.type === 'paragraph' || child.type === 'list');
    return [propWordsOf(node), inside.join(isFlow ? ' ' : '')].filter(Boolean).join(': ');
  }

  function headingPart(heading: Heading): OutlinePart {
    const { depth, children, data } = heading;
    const idWords = children
      .map((child) =>
        child.type === 'footnoteReference' ? footnotes.indexOf(child.identifier) + 1 : wordsOf(child),
      )
      .join('');
    const title =
      wordsOf(heading).trim() || (nodesOf(heading).find((node) => node.type === 'image')?.alt ?? '');
    return { kind: 'heading', depth, ...startOf(heading), title, idWords, id: data?.id, lines: [] };
  }

  const start = (part: OutlinePart): void => void outline.push((current = part));

  function walk(node: Nodes): void {
    if (isLostFootnote(node, footnotes)) return;
    if (node.type === 'heading') return node.children.length > 0 ? start(headingPart(node)) : undefined;
    if (isBlockNode(node)) {
      const { role, reads } = blockOf(node) ?? {};
      if (reads?.as === 'nothing') return;
      if (role === 'section') {
        const {
          title = '',
          label,
          id,
          lead,
        } = (propsByNode.get(node) ?? {}) as Record<string, string | undefined>;
        start({ kind: 'section', depth: 2, ...startOf(node), title, label, id, lines: lead ? [lead] : [] });
        const [only, ...others] = node.children;
        if (only && others.length === 0 && blockOf(only)?.data)
          current.loneBlock = { lines: current.lines.length };
        return node.children.forEach(walk);
      }
      if (reads?.isStepped) return node.children.forEach(walkStep);
      // The marks keep a testimonial from reading as the company's own statement.
      if (reads?.as === 'quote' && reads.own?.(propsByNode.get(node) ?? {}).by)
        return addLine(`“${wordsOf(node).trim()}”`);
      if (reads?.isFolded) return walkFold(node);
      if (!node.children.some(holdsStructure)) return addLine(wordsOf(node));
      addLine(propWordsOf(node));
      return node.children.forEach(walk);
    }
    if ('children' in node && isReadInParts(node)) node.children.forEach(walk);
    else addLine(wordsOf(node));
  }

  /** Steps on neighbouring lines arrive inside a paragraph. */
  function walkStep(node: Nodes): void {
    if (node.type === 'paragraph') return node.children.forEach(walkStep);
    const [part, from] = [current, current.lines.length];
    walk(node);
    if (isBlockNode(node)) (part.steps ??= []).push([from, part.lines.length]);
  }

  function walkFold(node: BlockNode): void {
    const [part, from] = [current, current.lines.length];
    addLine(propWordsOf(node));
    if (node.children.every(isPhrasing)) addLine(node.children.map(wordsOf).join(''));
    else node.children.forEach(walk);
    if (part.lines.length > from + 1) (part.folds ??= []).push([from, part.lines.length]);
  }

  function addLine(words: string): void {
    const line = words.replace(/\s+/g, ' ').trim();
    if (line) current.lines.push(line);
  }

  walk(tree);
  for (const [node, props] of propsByNode) {
    const use = { name: node.name ?? '', props, ...startOf(node) };
    const part = outline.findLast(({ line }) => line <= use.line);
    if (part && blockOf(node)?.data) (part.uses ??= []).push(use);
  }
  return outline;
}

const isReadInParts = (node: Parents): boolean =>
  (['root', 'list', 'table', 'blockquote', 'htmlBlock'].includes(node.type) &&
    !node.children.every(isPhrasing)) ||
  holdsHeading(node) ||
  isRunOfBlocks(node);

const holdsStructure = (node: Nodes): boolean =>
  ['table', 'mdxJsxFlowElement'].includes(node.type) || isRunOfBlocks(node) || holdsHeading(node);

const holdsHeading = (node: Nodes): boolean => nodesOf(node).some(({ type }) => type === 'heading');
