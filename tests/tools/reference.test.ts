import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { editorFiles, editorSchema } from '../../src/dev/reference/editor.ts';
import { blockFamilies } from '../../src/dev/reference/families.ts';
import { fieldRows } from '../../src/dev/reference/field-rows.ts';
import { staleFiles, writeReference } from '../../src/dev/reference/generate.ts';
import { loadSite } from '../../src/load/load.ts';
import { formatProblems } from '../../src/load/problems.ts';
import { codeRoot } from '../../src/load/project.ts';
import { blocks } from '../../src/blocks/index.ts';
import { collections } from '../../src/model/collections/index.ts';
import { dataFiles } from '../../src/model/data/index.ts';
import { article, page } from '../support/pages.ts';
import { plain } from '../support/pictures.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';

const errorsIn = async (files) => {
  const { problems } = await loadSite(makeProject(files));
  return formatProblems(problems.filter(({ severity }) => severity === 'error'));
};

test('the generated files are up to date', () => {
  expect(staleFiles(codeRoot), 'Run "npm run reference", and commit what it changes').toEqual([]);
});

test('an edited, missing or left-over file is stale until the reference is written again', () => {
  const project = makeProject();
  writeReference(project.root);
  const changes = {
    'docs/reference/blocks.md': 'Edited',
    '.vscode/settings.json': null,
    '.vscode/schemas/gone.json': '{}',
  };
  writeFiles(project, changes);
  expect(writeReference(project.root)).toEqual(Object.keys(changes));
  expect(staleFiles(project.root)).toEqual([]);
});

test('every block is shown by an example', () => {
  const shown = blockFamilies().flatMap(({ name, parts, example }) =>
    [name, ...parts.map((part) => part.name)].filter((used) => new RegExp(`<${used}\\b`).test(example)),
  );
  expect(new Set(shown)).toEqual(new Set(blocks.keys()));
});

test("every block's example passes the check", async () => {
  const pages = blockFamilies().map(({ name, example }) => [
    `content/pages/example-${name}.mdx`,
    page(name, example),
  ]);
  const picture = { 'content/pages/example.png': await plain('red').png().toBuffer() };
  expect(await errorsIn({ ...Object.fromEntries(pages), ...picture })).toBe('');
});

test("every MDX example in the writer's guide passes the check", async () => {
  const guide = readFileSync(join(codeRoot, 'docs/writing.md'), 'utf8');
  const examples = [...guide.matchAll(/^( *)```mdx\r?\n(.*?)^ *```/gms)].map(([, indent, text]) =>
    text.replace(new RegExp(`^${indent}`, 'gm'), ''),
  );
  expect(examples).not.toEqual([]);
  const files = examples.map((text, index) => [
    `content/articles/example-${index}.mdx`,
    text.startsWith('---') ? text : article('An example', text),
  ]);
  expect(
    await errorsIn({
      ...Object.fromEntries(files),
      'content/articles/stock-count.jpg': await plain('red').jpeg().toBuffer(),
    }),
  ).toBe('');
});

test('every field and prop has a sentence for the writer', () => {
  const schemas = [
    ...Object.entries({ ...collections, ...dataFiles }).map(([name, { schema }]) => [name, schema]),
    ...[...blocks].map(([name, { props }]) => [name, props]),
  ];
  const bare = schemas.flatMap(([owner, schema]) =>
    fieldRows(schema)
      .filter(({ description }) => !description)
      .map(({ name }) => `${owner}: ${name}`),
  );
  expect(bare).toEqual([]);
});

test('the reference says what a field takes and whether it is needed', () => {
  const rows = fieldRows(collections['case-studies'].schema).map(({ name, takes, whenLeftOut }) => [
    name,
    takes,
    whenLeftOut,
  ]);
  expect(rows).toEqual(
    expect.arrayContaining([
      ['category', 'category key', 'Required'],
      ['image', 'picture file', ''],
      ['closing', 'true or false', 'true'],
      ['results', 'list (1 to 4)', 'Required'],
      ['results[].value', 'text', 'Required'],
    ]),
  );
});

const editorAccepts = (name, yaml) =>
  z.fromJSONSchema(JSON.parse(JSON.stringify(editorSchema(dataFiles[name].schema)))).safeParse(parse(yaml))
    .success;

test.each(Object.keys(dataFiles))("the editor's schema accepts the fixture's %s", (name) => {
  expect(editorAccepts(name, fixtureText(`content/${dataFiles[name].path}`))).toBe(true);
});

test("the editor's schema takes a bare number as text and an empty optional key, but no unknown or missing key", () => {
  expect(editorAccepts('facts', 'founded: { value: 2019, label: the year, note: }')).toBe(true);
  expect(editorAccepts('facts', 'founded: { value: 2019, label: the year, nots: x }')).toBe(false);
  expect(editorAccepts('facts', 'founded: { value: 2019 }')).toBe(false);
});

test("the editor's schema for forms accepts a translation, and no unknown key", () => {
  const schema = z.fromJSONSchema(JSON.parse(JSON.stringify(editorFiles()['.vscode/schemas/form.json'])));
  expect(schema.safeParse({ fields: [{ name: 'email', label: 'ईमेल' }] }).success).toBe(true);
  expect(schema.safeParse({ titel: 'संपर्क' }).success).toBe(false);
});
