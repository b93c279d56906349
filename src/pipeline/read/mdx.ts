import type { Nodes, Root } from 'mdast';
import type { BlockNode } from './props.ts';

export { startOf } from './positions.ts';

export const isBlockNode = (node: Nodes): node is BlockNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isExpression = (node: Nodes): boolean =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

/** Spaces and comments, which show nothing. */
export const isFiller = (node: Nodes): boolean =>
  isExpression(node) || (node.type === 'text' && !node.value.trim());

/** Blocks on neighbouring lines parse as one paragraph. */
export const isRunOfBlocks = (node: Nodes): boolean =>
  node.type === 'paragraph' && node.children.every((child) => isBlockNode(child) || isFiller(child));

/** A node and all below it, in reading order. For a pass that only reads: visit() costs several times as much. */
export function nodesOf(node: Nodes, found: Nodes[] = []): Nodes[] {
  found.push(node);
  if ('children' in node) for (const child of node.children) nodesOf(child, found);
  return found;
}

/** The labels of the footnotes, in the order in which they are numbered. */
export function footnotesOf(tree: Root): string[] {
  const references = nodesOf(tree).filter((node) => node.type === 'footnoteReference');
  return [...new Set(references.map(({ identifier }) => identifier))];
}
