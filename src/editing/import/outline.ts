import type { BlockContent, Heading, Nodes, Root } from 'mdast';
import { DESCRIPTION } from '../../load/check/page-rules.ts';
import { nodesOf } from '../../load/read/mdx.ts';

const wordsOf = (node: Nodes): string =>
  nodesOf(node)
    .map((part) => ('value' in part ? part.value : part.type === 'break' ? ' ' : ''))
    .join('')
    .trim();

/** Takes out a paragraph in the Title style, or else an opening level-1 heading that has no equal. */
export function takeTitle(blocks: BlockContent[]): string | undefined {
  const headings = blocks.filter((block) => block.type === 'heading');
  const [first] = headings;
  if (!first) return undefined;
  const isLone =
    headings.every((other) => other === first || other.depth > 1) && blocks.find(wordsOf) === first;
  if (first.depth > (isLone ? 1 : 0)) return undefined;
  // A title is plain words, so its footnotes and pictures stay behind.
  const children = nodesOf(first).filter(
    (node) => node.type === 'footnoteReference' || node.type === 'image',
  );
  blocks.splice(
    blocks.indexOf(first),
    1,
    ...(children.length > 0 ? [{ type: 'paragraph' as const, children }] : []),
  );
  return wordsOf(first) || undefined;
}

/** The page's title is its one level-1 heading, and no level may be skipped below it. */
export function orderHeadings(tree: Root): void {
  let above: number[] = [];
  for (const heading of nodesOf(tree).filter((node) => node.type === 'heading')) {
    above = [...above.filter((depth) => depth < heading.depth), heading.depth];
    heading.depth = Math.min(above.length + 1, 6) as Heading['depth'];
  }
}

/** Words copied from inside a heading, an item or a line of code come wrapped in it. */
export function unwrapped(blocks: BlockContent[]): BlockContent[] {
  const [only] = blocks;
  if (!only || blocks.length > 1) return blocks;
  if (only.type === 'heading') return [{ type: 'paragraph', children: only.children }];
  if (only.type === 'code' && !only.value.includes('\n'))
    return [{ type: 'paragraph', children: [{ type: 'inlineCode', value: only.value.trim() }] }];
  const held = only.type === 'list' ? only.children.flatMap((item) => item.children) : [];
  return held.length === 1 && held[0]?.type === 'paragraph' ? [held[0]] : blocks;
}

export function firstHeading({ children }: Root): string | undefined {
  return children
    .filter(({ type }) => type === 'heading')
    .map(wordsOf)
    .find(Boolean);
}

/** As many whole sentences of the first paragraph as a search result shows. A byline or a date is passed over. */
export function openingOf({ children }: Root): string | undefined {
  const paragraphs = children
    .filter(({ type }) => type === 'paragraph')
    .map(wordsOf)
    .filter(Boolean);
  const first =
    paragraphs.find((words) => words.length >= DESCRIPTION.shortest || /[.!?।]$/.test(words)) ??
    paragraphs[0];
  if (!first || first.length <= DESCRIPTION.longest) return first;
  const sentences = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(first);
  const end = sentences.containing(DESCRIPTION.longest)?.index ?? 0;
  if (end >= DESCRIPTION.shortest) return first.slice(0, end).trim();
  return `${first.slice(0, DESCRIPTION.longest).replace(/[\s,;:]+\S*$|.$/u, '')}…`;
}
