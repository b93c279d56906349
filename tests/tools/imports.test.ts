import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { filesBelow } from '../../src/load/cache.ts';
import { codeRoot } from '../../src/load/project.ts';

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName));

test('no file imports itself through others, not even for a type', () => {
  const visited = new Set();
  const cycles = [];
  function visit(file, trail) {
    if (trail.includes(file))
      cycles.push(trail.slice(trail.indexOf(file)).map((one) => relative(codeRoot, one)));
    if (visited.has(file)) return;
    visited.add(file);
    for (const other of importsOf(file)) visit(other, [...trail, file]);
  }
  for (const file of filesBelow(join(codeRoot, 'src'))) if (/\.tsx?$/.test(file)) visit(file, []);
  expect(cycles).toEqual([]);
});

const eslint = new ESLint({ cwd: codeRoot });

test.each([
  ['model/a.ts', '../load/a.ts'],
  ['load/read/a.ts', '../../build/a.ts'],
  ['build/a.ts', '../web/ui/a.ts'],
  ['build/a.ts', '../server/a.ts'],
  ['server/forms/a.ts', '../../web/ui/a.ts'],
  ['web/ui/a.ts', '../../blocks/a/A.tsx'],
  ['web/ui/forms/a.ts', '../../shell/a.ts'],
  ['blocks/a/A.tsx', '../../web/layouts/A.tsx'],
  ['blocks/a/A.tsx', './definition.ts'],
  ['blocks/a/definition.ts', './A.tsx'],
])('ESLint stops %s from importing %s', async (file, imported) => {
  const [{ messages }] = await eslint.lintText(`export { a } from '${imported}';\n`, {
    filePath: join(codeRoot, 'src', file),
  });
  expect(messages.map(({ ruleId }) => ruleId)).toContain('@typescript-eslint/no-restricted-imports');
});
