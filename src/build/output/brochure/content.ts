import type { Nodes, Parents } from 'mdast';
import { blocks } from '../../../blocks/index.ts';
import type { PageCollection } from '../../../model/collections/index.ts';
import type { Page, Site } from '../../../model/site.ts';
import { fillFacts } from '../../../model/facts.ts';
import { isBlockNode } from '../../../load/read/mdx.ts';
import { parsePage } from '../../../load/read/parsers.ts';
import { readProps } from '../../../load/read/props.ts';
import { descriptionOf } from '../../../model/views/head.ts';
import { pagesOf } from '../../../model/views/pages-of.ts';
import { blockPassages } from '../block-passages.ts';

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

const LISTINGS: Record<string, PageCollection> = {
  ProductCards: 'products',
  ServiceRows: 'services',
  ClaimCards: 'claims',
  IndustryRows: 'industries',
  CaseStudyCards: 'case-studies',
  ArticleList: 'articles',
};

export function brochureParts(page: Page, site: Site): Part[] {
  const findings = { file: page.file, problems: [], references: [] };
  const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

  function propsOf(node: Nodes): Record<string, string> {
    const block = isBlockNode(node) && blocks.get(node.name ?? '');
    return ((block && readProps(node, block, findings)) || {}) as Record<string, string>;
  }

  function wordsOf(node: Nodes): string {
    if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'code') return node.value;
    if (node.type === 'break') return ' ';
    if (isBlockNode(node) && node.name === 'Fact') return `[[${propsOf(node).id}]]`;
    if (isBlockNode(node) && node.name === 'Button') return '';
    const words = childrenOf(node).map(wordsOf).join('');
    return node.type === 'paragraph' ? `${words} ` : words;
  }

  /** Blocks on neighbouring lines sit inside a paragraph. */
  const blocksIn = (node: Nodes): Nodes[] =>
    childrenOf(node).flatMap((child) => (isBlockNode(child) ? [child] : blocksIn(child)));

  const itemsOf = (node: Parents): Item[] =>
    blocksIn(node).map((child) => {
      const { title, value, label, when, figure, result } = propsOf(child);
      return {
        title: title ?? value ?? '',
        label: label ?? when,
        figure: figure ?? result,
        text: wordsOf(child),
      };
    });

  function listedBy(name: string, show = 'all'): Item[] {
    const collection = LISTINGS[name];
    const contents = blockPassages[name as keyof typeof blockPassages]?.(site) ?? [];
    if (!collection)
      return contents.map(({ heading, text }) => ({
        title: heading,
        text: text.replaceAll(`${heading}: `, ''),
      }));
    const isShown = ({ fields }: Page): boolean =>
      !('core' in fields) ||
      { all: true, featured: fields.featured, core: fields.core }[show] ||
      (show === 'other' && !fields.core);
    return (pagesOf(site, collection) as Page[])
      .filter(isShown)
      .map((listed) => ({ title: listed.fields.title, text: descriptionOf(listed, site) }));
  }

  function blockParts(node: Parents, name: string): Part[] {
    const { title, label, lead, text, before = '', after = '', by, sample, items, show } = propsOf(node);
    const inside = (): Part[] => node.children.flatMap(partsOf);
    switch (name) {
      case 'Section':
        return title ? [{ kind: 'section', title, label, lead }, ...inside()] : inside();
      case 'CallToAction':
        return [{ kind: 'closing', title: title ?? '', text }];
      case 'Cards':
      case 'Features':
        return [{ kind: 'grid', items: itemsOf(node) }];
      case 'Rows':
      case 'Steps':
      case 'Process':
        return [{ kind: 'rows', items: itemsOf(node) }];
      case 'Totals':
        return [{ kind: 'totals', items: itemsOf(node) }];
      case 'Comparison': {
        const changes = blocksIn(node).map(propsOf);
        const rows = changes.map((change) => [change.topic ?? '', change.before ?? '', change.after ?? '']);
        return [{ kind: 'table', rows: [['', before, after], ...rows] }];
      }
      case 'Quote':
        return [
          {
            kind: 'quote',
            text: wordsOf(node),
            by: sample ? `${by} · ${site.data.texts.labels.sample}` : by,
          },
        ];
      case 'Callout':
        return [{ kind: 'quote', text: wordsOf(node), by: title }];
      case 'Tags':
        return [{ kind: 'paragraph', text: [items].flat().join(' · ') }];
      case 'Columns':
      case 'Column':
        return title ? [{ kind: 'subheading', text: title }, ...inside()] : inside();
      default:
        // Pictures, forms and buttons list nothing, so they stay on the screen.
        return [{ kind: 'rows', items: listedBy(name, show) }];
    }
  }

  function partsOf(node: Nodes): Part[] {
    const isPrinted = (child: Nodes): boolean =>
      isBlockNode(child) && blocks.get(child.name ?? '')?.size !== 'inline';
    if (isBlockNode(node) && isPrinted(node)) return blockParts(node, node.name ?? '');
    if (node.type === 'root' || childrenOf(node).some(isPrinted)) return childrenOf(node).flatMap(partsOf);
    const text = wordsOf(node);
    if (node.type === 'heading')
      return [node.depth > 2 ? { kind: 'subheading', text } : { kind: 'section', title: text }];
    if (node.type === 'table')
      return [{ kind: 'table', rows: node.children.map((row) => row.children.map(wordsOf)) }];
    if (node.type === 'blockquote') return [{ kind: 'quote', text }];
    if (node.type !== 'list') return text.trim() ? [{ kind: 'paragraph', text }] : [];
    return node.children.map((item, index) => ({
      kind: 'paragraph',
      text: `${node.ordered ? `${index + (node.start ?? 1)}.` : '•'} ${wordsOf(item)}`,
    }));
  }

  return fillFacts(partsOf(parsePage(page)), site.facts);
}
