import type { z } from 'zod';
import { collections } from '../../model/collections/index.ts';
import { dataFiles } from '../../model/data/index.ts';
import { formFile } from '../../model/forms/definition.ts';
import { blockFamilies } from './families.ts';
import { jsonSchemaOf, type JsonSchema } from '../../model/fields.ts';

const SCHEMAS = '.vscode/schemas';

/** The loader reads `year: 2024` as text, `tags: ai, erp` as a list and an empty key as absent. So must the editor. */
function asTyped(schema: JsonSchema, mayBeEmpty = false): object {
  const { type, items, properties, additionalProperties, oneOf, required = [] } = schema;
  const isText = type === 'string' && !schema.enum && !schema.const;
  const also = [
    ...(isText ? ['number'] : []),
    ...(type === 'array' && (items as JsonSchema).type === 'string' ? ['string'] : []),
    ...(mayBeEmpty && !schema.enum ? ['null'] : []),
  ];
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [
    name,
    asTyped(field as JsonSchema, !required.includes(name)),
  ]);
  return {
    ...schema,
    kind: undefined,
    type: type && also.length > 0 ? [type, ...also] : type,
    items: items && asTyped(items as JsonSchema),
    properties: properties && Object.fromEntries(fields),
    additionalProperties: additionalProperties && asTyped(additionalProperties as JsonSchema),
    oneOf: oneOf?.map((option) => asTyped(option)),
  };
}

export const editorSchema = (schema: z.ZodType, mayBeEmpty = false): object =>
  asTyped(jsonSchemaOf(schema), mayBeEmpty);

/** One pattern matches a form and its translations, which give only some fields. Not every VS Code can exclude a file. */
const withNothingRequired = (schema: object): object =>
  JSON.parse(JSON.stringify(schema), (key, value) =>
    key === 'required' && Array.isArray(value) ? undefined : value,
  );

function snippets(): object {
  const each = blockFamilies().map(({ name, description, example }) => {
    const body = example.replace(/[$\\]/g, '\\$&').split('\n');
    return [name, { scope: 'mdx,markdown', prefix: name, description, body }];
  });
  return Object.fromEntries(each);
}

/** What VS Code reads, by path. */
export function editorFiles(): Record<string, object> {
  const data = Object.values(dataFiles).map((file) => ({
    ...file,
    schemaFile: `${SCHEMAS}/${file.path.replace(/\.yaml$/, '.json')}`,
  }));
  const forms = { path: 'forms/*.yaml', schema: formFile, schemaFile: `${SCHEMAS}/form.json` };
  const settings = {
    'yaml.schemas': Object.fromEntries(
      [...data, forms].map(({ schemaFile, path }) => [`./${schemaFile}`, `/content/${path}`]),
    ),
    // A formatter changes the meaning of MDX.
    '[mdx]': { 'editor.formatOnSave': false, 'editor.wordWrap': 'on' },
  };
  return Object.fromEntries([
    ['.vscode/settings.json', settings],
    ['.vscode/blocks.code-snippets', snippets()],
    ...data.map((file) => [file.schemaFile, editorSchema(file.schema, 'optional' in file)]),
    [forms.schemaFile, withNothingRequired(editorSchema(forms.schema))],
    ...Object.values(collections).map(({ name, schema }) => [
      `${SCHEMAS}/${name}.json`,
      editorSchema(schema),
    ]),
  ]);
}
