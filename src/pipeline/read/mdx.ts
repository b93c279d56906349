import type { Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified, type PluggableList } from 'unified';
import { error, FILE_START, type Position } from '../problems.ts';
import type { Findings } from './located.ts';
import type { BlockNode } from './props.ts';

/** Shared with the compiler, so that the check and the build read the same tree. */
export const syntaxPlugins: PluggableList = [[remarkGfm, { singleTilde: false }]];

const parser = unified().use(remarkParse).use(remarkMdx).use(syntaxPlugins).freeze();

export function startOf(node: { position?: { start: Position } | undefined }): Position {
  const { line, column } = node.position?.start ?? FILE_START;
  return { line, column };
}

export const isBlockNode = (node: Nodes): node is BlockNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export function parseMdx(body: string, findings: Findings): Root | undefined {
  try {
    return parser.parse(body);
  } catch (cause) {
    const { line = 1, column = 1, message } = cause as Error & Partial<Position>;
    findings.problems.push(
      error(findings.file, { line, column }, message, 'Write \\< and \\{ for those signs.'),
    );
    return undefined;
  }
}
