import type { Heading, Nodes, Root } from 'mdast';
import { shieldFacts } from '../facts.ts';
import type { PropsByNode } from './body.ts';
import { isBlockNode, isRunOfBlocks, startOf } from './mdx.ts';

export { isRunOfBlocks };

/** A heading or a <Section>, with the plain text up to the next one. Facts are still [[ids]]. */
export interface OutlinePart {
  kind: 'top' | 'heading' | 'section';
  depth: number;
  line: number;
  column: number;
  title: string;
  /** Only when the writer chose one. */
  id?: string;
  lines: string[];
  blocks?: string[];
}

/** The props that a reader sees as words, in reading order. */
const SPOKEN_PROPS = [
  'title',
  'when',
  'topic',
  'before',
  'after',
  'value',
  'label',
  'items',
  'figure',
  'result',
];

export function outlineOf(tree: Root, footnotes: string[], propsByNode: PropsByNode): OutlinePart[] {
  let current: OutlinePart = { kind: 'top', depth: 1, line: 1, column: 1, title: '', lines: [] };
  const outline = [current];

  function wordsOf(node: Nodes): string {
    if (node.type === 'text') return node.value;
    if (node.type === 'inlineCode' || node.type === 'code') return shieldFacts(node.value);
    if (node.type === 'break') return '\n';
    if (!('children' in node)) return '';
    const inside = node.children.map(wordsOf);
    if (node.type === 'tableRow') return inside.join(' · ');
    if (!isBlockNode(node)) return inside.join(node.type === 'list' || node.type === 'listItem' ? ' ' : '');
    const props = propsByNode.get(node) ?? {};
    if (node.name === 'Fact') return `[[${String(props.id)}]]`;
    const spoken = SPOKEN_PROPS.flatMap((name) => (props[name] ? [[props[name]].flat().join(', ')] : []));
    const isFlow = node.children.some((child) => child.type === 'paragraph' || child.type === 'list');
    return [spoken.join(' · '), inside.join(isFlow ? ' ' : '')].filter(Boolean).join(': ');
  }

  /** A footnote's number is part of the heading as rehype-slug reads it. */
  const headingWords = ({ children }: Heading): string =>
    children
      .map((child) =>
        child.type === 'footnoteReference' ? footnotes.indexOf(child.identifier) + 1 : wordsOf(child),
      )
      .join('');

  function start(part: OutlinePart): void {
    outline.push((current = part));
  }

  function walk(node: Nodes): void {
    const at = startOf(node);
    if (node.type === 'heading')
      return start({ kind: 'heading', depth: node.depth, ...at, title: headingWords(node), lines: [] });
    if (isBlockNode(node)) {
      // A picture is an invented example, and a button says nothing about the company.
      if (['Picture', 'Button', 'CallToAction'].includes(node.name ?? '')) return;
      if (node.name === 'Section') {
        const { title = '', id, lead } = (propsByNode.get(node) ?? {}) as Record<string, string | undefined>;
        start({ kind: 'section', depth: 2, ...at, title, id, lines: lead ? [lead] : [] });
        return node.children.forEach(walk);
      }
      (current.blocks ??= []).push(node.name ?? '');
      if (!node.children.some(holdsStructure)) return addLine(wordsOf(node));
      addLine(wordsOf({ ...node, children: [] }));
      return node.children.forEach(walk);
    }
    if (
      ['root', 'list', 'table', 'blockquote'].includes(node.type) ||
      holdsHeading(node) ||
      isRunOfBlocks(node)
    ) {
      if ('children' in node) node.children.forEach(walk);
    } else addLine(wordsOf(node));
  }

  function addLine(words: string): void {
    const line = words.replace(/\s+/g, ' ').trim();
    if (line) current.lines.push(line);
  }

  walk(tree);
  return outline;
}

const holdsStructure = (node: Nodes): boolean =>
  ['heading', 'table', 'mdxJsxFlowElement'].includes(node.type) || isRunOfBlocks(node) || holdsHeading(node);

const holdsHeading = (node: Nodes): boolean =>
  'children' in node && node.children.some((child) => child.type === 'heading' || holdsHeading(child));
