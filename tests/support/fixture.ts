import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, stringify } from 'yaml';
import { codeRoot, projectAt } from '../../src/load/project.ts';
import { dataFiles } from '../../src/model/data/index.ts';
import { complete } from './complete.ts';

/** Contents by path from the project root; null removes the file. */
export type Files = Record<string, string | Uint8Array | null>;

const FIXTURE = join(codeRoot, 'tests/fixtures/site');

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

/** A temporary project: tests/fixtures/site plus these files. */
export function copyFixture(files: Files = {}) {
  const project = projectAt(mkdtempSync(join(tmpdir(), 'site-')));
  cpSync(FIXTURE, project.root, { recursive: true });
  writeFiles(project, { ...completedData, ...files });
  return project;
}

/** The text of a file as a new project has it. */
export const fixtureText = (file: string) =>
  (completedData[file] as string | undefined) ?? readFileSync(join(FIXTURE, file), 'utf8');

export const removeProject = ({ root }) => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
