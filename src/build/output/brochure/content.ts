import type { Nodes, PhrasingContent } from 'mdast';
import type { BlockDefinition, OwnWords } from '../../../blocks/define.ts';
import { blocks } from '../../../blocks/index.ts';
import { isPhrasing } from '../../../load/read/markdown/nodes.ts';
import { isBlockNode, startOf, type BlockNode } from '../../../load/read/mdx.ts';
import { ownWords } from '../../../load/read/own-words.ts';
import { parsePage } from '../../../load/read/parsers.ts';
import { readProps } from '../../../load/read/props.ts';
import { fillFacts } from '../../../model/facts.ts';
import type { Page, Site } from '../../../model/site.ts';
import { broughtBy } from '../brought.ts';

export interface Item {
  title: string;
  text: string;
  label?: string;
  figure?: string;
}

/** What a page says, in the few shapes that paper needs. */
export type Part =
  | { kind: 'section'; title: string; label?: string; lead?: string }
  | { kind: 'subheading' | 'paragraph'; text: string }
  | { kind: 'rows' | 'grid' | 'totals'; items: Item[] }
  | { kind: 'table'; rows: string[][] }
  | { kind: 'quote'; text: string; by?: string }
  | { kind: 'closing'; title: string; text?: string };

const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

/** Blocks on neighbouring lines sit inside a paragraph. */
const blocksIn = (node: Nodes): BlockNode[] =>
  childrenOf(node).flatMap((child) => (isBlockNode(child) ? [child] : blocksIn(child)));

const blockOf = ({ name }: BlockNode): BlockDefinition => blocks.get(name ?? '') as BlockDefinition;

const cellsOf = ({ title = '', label = '', figure = '' }: OwnWords): string[] => [title, label, figure];

export function brochureParts(page: Page, site: Site): Part[] {
  const findings = { file: page.file, problems: [], references: [] };
  const propsOf = (node: BlockNode) =>
    (readProps(node, blockOf(node), findings) ?? {}) as Record<string, string>;
  const ownOf = (node: BlockNode): OwnWords => ownWords(blockOf(node), propsOf(node));

  function wordsOf(node: Nodes): string {
    if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'code') return node.value;
    if (node.type === 'break') return ' ';
    if (isBlockNode(node)) {
      const { becomes, reads } = blockOf(node);
      if (becomes || reads?.as === 'nothing') return becomes?.(propsOf(node)) ?? '';
    }
    const words = childrenOf(node).map(wordsOf).join('');
    return node.type === 'paragraph' ? `${words} ` : words;
  }

  function itemOf(node: BlockNode): Item {
    const { title = '', label, figure } = ownOf(node);
    return { title, label, figure, text: wordsOf(node) };
  }

  function ownParts(node: BlockNode): Part[] {
    const { role, reads: { as: kind } = {} } = blockOf(node);
    // Between tags on one line, words and links are one paragraph.
    const inside = (): Part[] =>
      node.children.every(isPhrasing)
        ? partsOf({ type: 'paragraph', children: node.children as PhrasingContent[] })
        : node.children.flatMap(partsOf);
    if (role) {
      const { title, label, lead, text } = propsOf(node);
      if (role === 'closing') return [{ kind: 'closing', title: title ?? '', text }];
      return title ? [{ kind: 'section', title, label, lead }, ...inside()] : inside();
    }
    const { title, label, figure, list = [], by = title, isSample } = ownOf(node);
    if (kind === 'nothing') return [];
    if (kind === 'table') return [{ kind, rows: [node, ...blocksIn(node)].map(ownOf).map(cellsOf) }];
    if (kind === 'quote')
      return [
        {
          kind,
          text: wordsOf(node),
          by: [by, isSample && site.data.texts.labels.sample].filter(Boolean).join(' · '),
        },
      ];
    const text = [label, figure, ...list].filter(Boolean).join(' · ');
    return [
      ...(title ? [{ kind: 'subheading', text: title } as const] : []),
      ...(text ? [{ kind: 'paragraph', text } as const] : []),
      ...(kind ? [{ kind, items: blocksIn(node).map(itemOf) }] : inside()),
    ];
  }

  function broughtParts(node: BlockNode): Part[] {
    const items = broughtBy({ name: node.name ?? '', props: fillFacts(propsOf(node), site.facts) }, site)
      .filter(({ only }) => only !== 'search')
      .map(({ heading, text }) => ({
        title: heading,
        text: heading ? text.replaceAll(`${heading}: `, '') : text,
      }));
    return items.length > 0 ? [{ kind: 'rows', items }] : [];
  }

  function partsOf(node: Nodes): Part[] {
    const isPrinted = (child: Nodes): boolean => isBlockNode(child) && blockOf(child).size !== 'inline';
    if (isBlockNode(node) && page.leftOut.includes(startOf(node).line)) return [];
    if (isBlockNode(node) && isPrinted(node)) return [...ownParts(node), ...broughtParts(node)];
    if (node.type === 'root' || childrenOf(node).some(isPrinted)) return childrenOf(node).flatMap(partsOf);
    const text = wordsOf(node);
    if (node.type === 'heading')
      return [node.depth > 2 ? { kind: 'subheading', text } : { kind: 'section', title: text }];
    if (node.type === 'table')
      return [{ kind: 'table', rows: node.children.map((row) => row.children.map(wordsOf)) }];
    if (node.type === 'blockquote') return [{ kind: 'quote', text }];
    if (node.type !== 'list') return text.trim() ? [{ kind: 'paragraph', text: text.trim() }] : [];
    return node.children.map((item, index) => ({
      kind: 'paragraph',
      text: `${node.ordered ? `${index + (node.start ?? 1)}.` : '•'} ${wordsOf(item)}`,
    }));
  }

  return fillFacts(partsOf(parsePage(page)), site.facts);
}
