import { expect, test } from 'vitest';
import { z } from 'zod';
import { typedKey } from '../../src/common/loose-name.ts';
import { blocks } from '../../src/blocks/index.ts';
import { fileAt, pathFrom } from '../../src/editor/forms/pickers/paths.ts';
import {
  blankOf,
  controlOf,
  discriminatorOf,
  fieldsOf,
  fits,
  itemOf,
  optionsOf,
} from '../../src/editor/forms/schema.ts';
import { labelOf, summaryOf } from '../../src/editor/forms/words.ts';
import { collections } from '../../src/model/collections/index.ts';
import { dataFiles } from '../../src/model/data/index.ts';
import { jsonSchemaOf } from '../../src/model/fields.ts';
import { formFile } from '../../src/model/forms/definition.ts';

function nodesOf(schema, name) {
  const inside = {
    group: () => Object.entries(fieldsOf(schema)),
    union: () => [...optionsOf(schema).entries()],
    list: () => [['item', itemOf(schema)]],
    record: () => [['entry', itemOf(schema)]],
  }[controlOf(schema)]?.();
  return [{ schema, name }, ...(inside ?? []).flatMap(([key, part]) => nodesOf(part, `${name}.${key}`))];
}

const nodes = [
  ...Object.entries({ ...collections, ...dataFiles }).map(([name, { schema }]) => [name, schema]),
  ...[...blocks].map(([name, { props }]) => [name, props]),
  ['form', formFile],
].flatMap(([name, schema]) => nodesOf(jsonSchemaOf(schema), name));

test('every part of every definition has a control, which can show it blank', () => {
  expect(nodes.filter(({ schema }) => !fits(schema, blankOf(schema))).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['choice', z.union([z.literal('a'), z.literal('b')])],
  ['union', z.union([z.string().min(1), z.array(z.string())])],
  ['group', z.partialRecord(z.enum(['a', 'b']), z.string())],
  ['record', z.record(z.string(), z.number())],
  ['number', z.int()],
])('a new definition can have a %s', (control, schema) => {
  expect(controlOf(jsonSchemaOf(schema))).toBe(control);
});

test('a new item of a union names its first option, and nothing that another would not want', () => {
  const option = (name) => z.object({ size: z.number(), shape: z.literal(name) });
  const schema = jsonSchemaOf(z.discriminatedUnion('shape', [option('round'), option('square')]));
  expect([discriminatorOf(schema), blankOf(schema)]).toEqual(['shape', { shape: 'round' }]);
});

test('a key becomes a label', () => {
  expect(['monthlyPrice', 'case-studies', 'id'].map(labelOf)).toEqual([
    'Monthly price',
    'Case studies',
    'Id',
  ]);
});

test('a field is found however its key was typed', () => {
  expect(typedKey({ read_time: '5' }, 'readTime')).toBe('read_time');
});

test('a folded value is known by its name, or else by its first words', () => {
  expect(summaryOf([{ id: 'a', name: 'Starter' }, { note: '', text: 'Words' }, {}])).toBe('Starter, Words');
});

test.each([
  ['content/pages/photo.jpg', './photo.jpg'],
  ['content/pages/more/photo.jpg', './more/photo.jpg'],
  ['content/articles/photo.jpg', '../articles/photo.jpg'],
])('a page names %s as %s', (picture, path) => {
  expect(pathFrom('content/pages/about.mdx', picture)).toBe(path);
  expect(fileAt('content/pages/about.mdx', path)).toBe(picture);
});
