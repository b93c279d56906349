import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { afterAll } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadSite } from '../../src/pipeline/load.ts';
import { formatProblems } from '../../src/pipeline/problems.ts';
import { codeRoot, projectAt } from '../../src/pipeline/project.ts';
import { dataFiles } from '../../src/schema/data/index.ts';
import { complete } from './complete.ts';

/** Contents by path from the project root; null removes the file. */
export type Files = Record<string, string | Uint8Array | null>;

const FIXTURE = join(codeRoot, 'tests/fixtures/site');
const made: string[] = [];

afterAll(() => made.splice(0).forEach((root) => rmSync(root, { recursive: true, force: true })));

// The schemas supply what the fixture's data files lack, so a new label or data file needs no edit here.
const completedData: Files = Object.fromEntries(
  Object.values(dataFiles).flatMap(({ path, schema }) => {
    const file = join(FIXTURE, 'content', path);
    const typed = existsSync(file) ? parse(readFileSync(file, 'utf8')) : undefined;
    const completed = complete(schema, typed);
    return isDeepStrictEqual(typed, completed) ? [] : [[`content/${path}`, stringify(completed)]];
  }),
);

export function writeFiles(project, files: Files) {
  for (const [file, contents] of Object.entries(files)) {
    const path = join(project.root, file);
    mkdirSync(dirname(path), { recursive: true });
    if (contents === null) rmSync(path, { force: true });
    else writeFileSync(path, contents);
  }
}

/** A temporary project: tests/fixtures/site plus these files. It is removed when the test file ends. */
export function makeProject(files: Files = {}) {
  const project = projectAt(mkdtempSync(join(tmpdir(), 'site-')));
  made.push(project.root);
  cpSync(FIXTURE, project.root, { recursive: true });
  writeFiles(project, { ...completedData, ...files });
  return project;
}

/** The text of a file as a new project has it. */
export const fixtureText = (file: string) =>
  (completedData[file] as string | undefined) ?? readFileSync(join(FIXTURE, file), 'utf8');

/** The Site of the fixture plus these files. Throws the check's report if they are invalid. */
export async function makeSite(files: Files = {}, options = {}) {
  const { site, problems } = await loadSite(makeProject(files), options);
  if (!site) throw new Error(formatProblems(problems));
  return site;
}
