import type { Node } from 'estree';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import type { BlockDefinition } from '../../schema/blocks/define.ts';
import { error, type Position } from '../problems.ts';
import { conform } from './conform.ts';
import type { Findings, Located, LocatedEntry } from './located.ts';
import { startOf } from './mdx.ts';

export type BlockNode = MdxJsxFlowElement | MdxJsxTextElement;

/** Gives nothing for anything that would have to be computed. */
function locateLiteral(node: Node | null | undefined, fallback: Position): Located | undefined {
  const at = node?.loc ? { line: node.loc.start.line, column: node.loc.start.column + 1 } : fallback;
  if (node?.type === 'Literal') return { kind: 'text', at, text: String(node.value) };
  if (node?.type !== 'ArrayExpression') return undefined;
  const items = node.elements.map((element) => locateLiteral(element, at));
  return items.every((item) => item !== undefined) ? { kind: 'list', at, items } : undefined;
}

function locateProp(attribute: BlockNode['attributes'][number]): LocatedEntry | undefined {
  if (attribute.type !== 'mdxJsxAttribute') return undefined;
  const { name: key, value: typed } = attribute;
  const at = startOf(attribute);
  if (typed === null || typed === undefined) return { key, at, value: { kind: 'text', at, text: 'true' } };
  if (typeof typed === 'string') {
    return {
      key,
      at,
      value: typed.trim() ? { kind: 'text', at, text: typed.trim() } : { kind: 'empty', at },
    };
  }
  const statement = typed.data?.estree?.body[0];
  const value =
    statement?.type === 'ExpressionStatement' ? locateLiteral(statement.expression, at) : undefined;
  return value && { key, at, value };
}

/** The validated props of one block, with their defaults. */
export function readProps(
  node: BlockNode,
  block: BlockDefinition,
  findings: Findings,
): Record<string, unknown> | undefined {
  const entries = node.attributes.flatMap((attribute) => {
    const entry = locateProp(attribute);
    if (entry) return [entry];
    const hint = 'Write the value in quotes, as in title="Our work".';
    findings.problems.push(error(findings.file, startOf(attribute), 'A block cannot compute a value.', hint));
    return [];
  });
  return conform({ kind: 'map', at: startOf(node), entries }, block.props, findings);
}
