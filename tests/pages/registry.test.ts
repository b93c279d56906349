import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { iconShape } from '../../src/build/pictures/icons.ts';
import { blocks } from '../../src/blocks/index.ts';
import { codeRoot } from '../../src/load/project.ts';
import { collections } from '../../src/model/collections/index.ts';

const sourcesIn = (folder: string) =>
  readdirSync(join(codeRoot, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file, text: readFileSync(join(codeRoot, folder, file), 'utf8') }));

const exportsIn = (folder: string) =>
  sourcesIn(folder)
    .filter(({ file }) => file.endsWith('.tsx'))
    .flatMap(({ text }) => text.match(/(?<=^export (function|const|.* as) )\w+/gm) ?? []);

test('each block has a component, and each collection a layout', () => {
  const drawn = [...blocks].filter(([, { size, becomes }]) => size !== 'shell' && !becomes);
  expect(exportsIn('src/blocks')).toEqual(expect.arrayContaining(drawn.map(([name]) => name)));
  const layouts = Object.values(collections).map(({ layout }) => layout);
  expect(exportsIn('src/web/layouts')).toEqual(expect.arrayContaining(layouts));
});

test('no two components share a name, as a page could then get either', () => {
  const names = [...exportsIn('src/blocks'), ...exportsIn('src/web/layouts')];
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test('no code asks for the name of a block or a collection', () => {
  const names = [...blocks.keys(), ...Object.keys(collections)].join('|');
  const nameTest = new RegExp(
    `((name|collection) [!=]== |case |blocks\\.includes\\()'(${names})'|' in (\\w+\\.)*fields\\b`,
  );
  expect(
    sourcesIn('src')
      .filter(({ text }) => nameTest.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test.each([
  ['home', 'house'],
  ['bar-chart-3', 'chart-column'],
  ['arrow-down-az', 'arrow-down-a-z'],
])('the old icon name %s draws %s', async (old, current) => {
  expect(await iconShape(old)).toEqual(await iconShape(current));
});
