import type { Program } from 'estree';
import { valueToEstree } from 'estree-util-value-to-estree';
import type { MdxJsxAttribute, MdxJsxExpressionAttribute } from 'mdast-util-mdx-jsx';

// Rollup's types add source offsets to every node, which generated code does not have.
const program = (expression: object): Program =>
  ({ type: 'Program', sourceType: 'module', body: [{ type: 'ExpressionStatement', expression }] }) as Program;

export function attributesOf(props: Record<string, unknown>): MdxJsxAttribute[] {
  return Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const estree = program(valueToEstree(value));
      return {
        type: 'mdxJsxAttribute',
        name,
        value: { type: 'mdxJsxAttributeValueExpression', value: '', data: { estree } },
      };
    });
}

/** `{...props.data[place]}`, so that a change to a block's data needs no new compile. */
export function dataAttribute(place: string): MdxJsxExpressionAttribute {
  const member = (object: object, key: string): object => ({
    type: 'MemberExpression',
    object,
    property: valueToEstree(key),
    computed: true,
  });
  const argument = member(member({ type: 'Identifier', name: 'props' }, 'data'), place);
  const estree = program({ type: 'ObjectExpression', properties: [{ type: 'SpreadElement', argument }] });
  return { type: 'mdxJsxExpressionAttribute', value: '', data: { estree } };
}
