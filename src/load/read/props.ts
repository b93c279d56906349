import type { Literal, Node } from 'estree';
import type { MdxJsxAttribute } from 'mdast-util-mdx-jsx';
import type { BlockDefinition } from '../../blocks/define.ts';
import { conform } from './fields/conform.ts';
import { isStyling } from './fields/keys.ts';
import { report, type Findings, type Located, type LocatedEntry } from './located.ts';
import { startOf, type BlockNode } from './mdx.ts';
import { advance, type Written } from './positions.ts';

const textOrEmpty = (text: string, written: Written): Located =>
  text.trim() ? { ...written, kind: 'text', text: text.trim() } : { ...written, kind: 'empty' };

/** Gives nothing for anything that would have to be computed. `whole` is the text between the curly brackets. */
function locateLiteral(node: Node | null | undefined, whole: Written): Located | undefined {
  const at = node?.loc ? { line: node.loc.start.line, column: node.loc.start.column + 1 } : whole.at;
  switch (node?.type) {
    case 'Literal': {
      const { value, raw = '' } = node;
      // A number stays as typed, like one in YAML: {1.10} as a title is "1.10".
      const text = typeof value === 'string' ? value : value === null ? '' : raw;
      return 'regex' in node ? undefined : textOrEmpty(text, { at, raw });
    }
    case 'TemplateLiteral': {
      const { cooked, raw = '' } = node.quasis[0]?.value ?? {};
      return node.expressions.length > 0 ? undefined : textOrEmpty(cooked ?? raw, { at, raw: `\`${raw}\`` });
    }
    case 'UnaryExpression': {
      const { operator, argument } = node;
      if (!/^[+-]$/.test(operator) || argument.type !== 'Literal' || typeof argument.value !== 'number')
        return undefined;
      return textOrEmpty(operator + argument.raw, { at, raw: operator + argument.raw });
    }
    case 'ArrayExpression': {
      const items = node.elements.map((element) => locateLiteral(element, whole));
      return items.every((item) => item !== undefined)
        ? { kind: 'list', at, raw: whole.raw.trim(), items }
        : undefined;
    }
    case 'ObjectExpression': {
      const entries = node.properties.map((property) => {
        if (property.type !== 'Property' || property.computed) return undefined;
        const key = 'name' in property.key ? property.key.name : String((property.key as Literal).value);
        const value = locateLiteral(property.value, whole);
        return value && { key, at: value.at, value };
      });
      return entries.every((entry) => entry !== undefined)
        ? { kind: 'map', at, raw: '', entries }
        : undefined;
    }
    default:
      return undefined;
  }
}

function locateProp(attribute: MdxJsxAttribute): Located | undefined {
  const { name, value } = attribute;
  if (value === null || value === undefined) return { kind: 'switch', at: startOf(attribute), raw: name };
  const at = advance(startOf(attribute), `${name}="`);
  if (typeof value === 'string') return textOrEmpty(value, { at, raw: value });
  const statement = value.data?.estree?.body[0];
  return statement?.type === 'ExpressionStatement'
    ? locateLiteral(statement.expression, { at, raw: value.value })
    : undefined;
}

/** The validated props of one block, with their defaults. */
export function readProps(
  node: BlockNode,
  block: BlockDefinition,
  findings: Findings,
): Record<string, unknown> | undefined {
  const entries = node.attributes.flatMap((attribute): LocatedEntry[] => {
    const at = startOf(attribute);
    const [key, value] = 'name' in attribute ? [attribute.name, locateProp(attribute)] : [''];
    if (!value && !isStyling(key)) {
      report(findings, {
        at,
        message: `${key ? `The value of "${key}"` : 'This prop'} is code, and content cannot hold code.`,
        hint: 'Write the value in quotes, as in title="Our work", or a list as {["first", "second"]}.',
      });
    }
    return key ? [{ key, at, value: value ?? { kind: 'broken', at, raw: '' } }] : [];
  });
  return conform({ kind: 'map', at: startOf(node), raw: '', entries }, block.props, findings, node.name ?? '')
    .fields;
}
