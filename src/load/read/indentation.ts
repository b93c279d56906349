// Four spaces make a code sample in Markdown, and mean nothing in MDX or inside a block.
import type { Code, Nodes, Parents, Root } from 'mdast';
import type { Fault } from './located.ts';
import { isBlockNode, isExpression, isRunOfBlocks, nodesOf, startOf } from './mdx.ts';

const CODE_INDENT = 4;
const FENCE = 'For a code sample, put a line of ``` above it and below it. Otherwise remove the spaces.';

/** The spaces between the left edge, or a quotation's >, and a node. None when it does not start its line. */
function indentOf({ position }: Nodes, text: string): number | undefined {
  if (!position) return undefined;
  const { offset = 0, column } = position.start;
  const before =
    text.slice(offset - column + 1, offset) + (/^[ \t]*/.exec(text.slice(offset, offset + 200))?.[0] ?? '');
  return /^[ \t>]*$/.test(before) ? before.replace(/^.*> ?/, '').replaceAll('\t', '    ').length : undefined;
}

/** Where the text of a container starts when nothing is indented. */
function marginOf(parent: Parents, text: string): number {
  if (parent.type === 'root' || parent.type === 'blockquote') return 0;
  // The first child of a list item stands after its mark.
  return Math.min(...parent.children.map((child) => indentOf(child, text) ?? startOf(child).column - 1));
}

/** The first of each run of children that Markdown's own rule would show as code, and that does not. */
export function indentedProse(parent: Nodes, text: string, isMarkdown: boolean): Fault[] {
  const holdsLines = ['root', 'blockquote', 'listItem', 'mdxJsxFlowElement'].includes(parent.type);
  if (!holdsLines || !('children' in parent) || parent.data?.isFromHtml) return [];
  const margin = marginOf(parent, text);
  const isBlock = (node: Nodes): boolean => isBlockNode(node) || isExpression(node) || isRunOfBlocks(node);
  const isIndented = (node: Nodes | undefined): boolean =>
    node !== undefined &&
    node.type !== 'code' &&
    !node.data?.isFromHtml &&
    (!isBlock(node) || (isMarkdown && parent.type === 'root')) &&
    (indentOf(node, text) ?? 0) >= margin + CODE_INDENT;
  const where = isMarkdown ? 'in or beside a block' : 'in an .mdx file';

  return (parent.children as Nodes[]).flatMap((child, index, siblings) => {
    const above = siblings[index - 1];
    const continues = above?.type === 'paragraph' && above.position?.end.line === startOf(child).line - 1;
    if (!isIndented(child) || isIndented(above) || continues) return [];
    return { at: startOf(child), message: `Indented text does not show as code ${where}.`, hint: FENCE };
  });
}

export const isIndentedCode = (node: Nodes, text: string): node is Code =>
  node.type === 'code' &&
  !node.data?.isFromHtml &&
  !/[`~]/.test(text.charAt(node.position?.start.offset ?? 0));

/** The words of what would be headings if they were not indented. */
export const headingsInCode = (tree: Root, text: string): string[] =>
  nodesOf(tree)
    .filter((node) => isIndentedCode(node, text))
    .flatMap(({ value }) => value.match(/(?<=^[ \t]*#{1,6} +)\S.*|^.+(?=\n[ \t]*[-=]+$)/gm) ?? []);
