import type { Nodes, Parents, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import type { BlockDefinition } from '../../blocks/define.ts';
import { blocks } from '../../blocks/index.ts';
import { FILE_START, type Position } from '../problems.ts';

export type BlockNode = MdxJsxFlowElement | MdxJsxTextElement;

export function startOf({ position }: Pick<Nodes, 'position'>, otherwise = FILE_START): Position {
  const { line, column } = position?.start ?? otherwise;
  return { line, column };
}

export const isBlockNode = (node: Nodes): node is BlockNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const blockOf = (node: Nodes): BlockDefinition | undefined =>
  isBlockNode(node) ? blocks.get(node.name ?? '') : undefined;

export const isExpression = (node: Nodes): node is Extract<Nodes, { type: `mdx${string}Expression` }> =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

/** Spaces and comments, which show nothing. */
export const isFiller = (node: Nodes): boolean =>
  isExpression(node) || (node.type === 'text' && !node.value.trim());

export const holdsOnlyTags = ({ children }: Parents): boolean =>
  children.every((child) => isBlockNode(child) || isFiller(child));

/** Blocks on neighbouring lines parse as one paragraph. */
export const isRunOfBlocks = (node: Nodes): boolean => node.type === 'paragraph' && holdsOnlyTags(node);

/** A node and all below it, in reading order. For a pass that only reads: visit() costs several times as much. */
export function nodesOf(node: Nodes, found: Nodes[] = []): Nodes[] {
  found.push(node);
  if ('children' in node) for (const child of node.children) nodesOf(child, found);
  return found;
}

/** The labels of the footnotes that show, in the order in which they are numbered. */
export function footnotesOf(tree: Root): string[] {
  const definitions = nodesOf(tree).filter((node) => node.type === 'footnoteDefinition');
  const labels = new Set<string>();
  function collect(node: Nodes): void {
    if (node.type === 'footnoteReference') labels.add(node.identifier);
    else if ('children' in node && node.type !== 'footnoteDefinition') node.children.forEach(collect);
  }
  collect(tree);
  // A footnote can refer to another, which then joins the set that this loop goes through.
  for (const label of labels)
    definitions.find(({ identifier }) => identifier === label)?.children.forEach(collect);
  return [...labels];
}

/** A footnote that nothing refers to, or a second one with the same label. */
export const isLostFootnote = (node: Nodes, footnotes: string[]): boolean =>
  node.type === 'footnoteDefinition' && (!footnotes.includes(node.identifier) || Boolean(node.data?.repeats));

/** The ids that tags such as <a name="…"> put on the page. */
export function anchorsOf(node: Nodes, footnotes: string[]): string[] {
  if (!('children' in node) || isLostFootnote(node, footnotes)) return [];
  const own = node.type === 'htmlPhrasing' && node.data.id ? [node.data.id] : [];
  return [...own, ...node.children.flatMap((child) => anchorsOf(child, footnotes))];
}
