import type { Program } from 'estree';
import { valueToEstree } from 'estree-util-value-to-estree';
import type { RootContent } from 'mdast';
import type { MdxJsxAttribute } from 'mdast-util-mdx-jsx';

// Rollup's types add source offsets to every node, which generated code does not have.
const program = (body: object[]): Program => ({ type: 'Program', sourceType: 'module', body }) as Program;

export function attributesOf(props: Record<string, unknown>): MdxJsxAttribute[] {
  return Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const estree = program([{ type: 'ExpressionStatement', expression: valueToEstree(value) }]);
      return {
        type: 'mdxJsxAttribute',
        name,
        value: { type: 'mdxJsxAttributeValueExpression', value: '', data: { estree } },
      };
    });
}

/** `import { name } from 'file'` for each pair. */
export function importsOf(filesByName: Map<string, string>): RootContent {
  const declarations = [...filesByName].map(([name, file]) => ({
    type: 'ImportDeclaration',
    specifiers: [
      {
        type: 'ImportSpecifier',
        imported: { type: 'Identifier', name },
        local: { type: 'Identifier', name },
      },
    ],
    source: { type: 'Literal', value: file },
    attributes: [],
  }));
  return { type: 'mdxjsEsm', value: '', data: { estree: program(declarations) } };
}
