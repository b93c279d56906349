import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { checkProject } from '../../src/load/check/run.ts';
import { loadSite } from '../../src/load/load.ts';
import { formatProblems } from '../../src/load/problems.ts';
import { makeProject, writeFiles, type Files } from '../support/project.ts';

export const ARTICLE = 'content/articles/new.mdx';
export const PRODUCT = 'content/products/new.mdx';

const DESCRIPTION = 'A sentence that is long enough to describe the page to a search engine.';

function entry(usual, typed, body) {
  const name = (line) => /^[\w -]*/.exec(line)[0].toLowerCase().replace(/[ _-]/g, '');
  const given = typed.split('\n').map(name);
  const lines = [typed, ...usual.filter((line) => !given.includes(name(line)))].filter(Boolean);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

/** An article whose line 2 is the first of `fields`. The required fields that are not given follow. */
export const article = (fields = '', body = 'Words.') =>
  entry(
    ['title: New', `excerpt: ${DESCRIPTION}`, 'author: editorial', 'date: 2024-03-01', 'category: erp'],
    fields,
    body,
  );

export const product = (fields = '', body = 'Words.') =>
  entry(['title: New', `description: ${DESCRIPTION}`], fields, body);

/** The line on which the body of `product('', body)` starts. */
export const BODY = 6;

// One project serves a whole test file, so that the unchanged files come from its cache.
export const project = makeProject();

export async function withFiles(files: Files, use) {
  const before = Object.keys(files).map((file) => {
    try {
      return [file, readFileSync(join(project.root, file))];
    } catch {
      return [file, null];
    }
  });
  writeFiles(project, files);
  try {
    return await use();
  } finally {
    writeFiles(project, Object.fromEntries(before));
  }
}

export const load = (files: Files, options = {}) => withFiles(files, () => loadSite(project, options));

export async function siteWith(files: Files, options = {}) {
  const { site, problems } = await load(files, options);
  if (!site) throw new Error(formatProblems(problems));
  return site;
}

export const pageOf = async (file, contents, others = {}) =>
  (await siteWith({ [file]: contents, ...others })).pages.find((page) => page.file === file);

const ofSeverity =
  (wanted) =>
  async (files: Files, options = {}) =>
    (await load(files, options)).problems.filter(({ severity }) => severity === wanted);

export const errorsOf = ofSeverity('error');
export const warningsOf = ofSeverity('warning');

export const placeOf = ({ line, column }) => `${line}:${column}`;

/** The files have exactly one error: at "line:column", and with these words in its message and hint. */
export async function expectError(files: Files, place, words) {
  const errors = await errorsOf(files);
  expect(errors.map((error) => `${placeOf(error)} ${error.message} ${error.hint}`)).toEqual([
    typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words),
  ]);
  expect(placeOf(errors[0])).toBe(place);
  return errors[0];
}

/** Runs --fix on one file. Gives its new bytes, and what then loads. */
export const fix = (file, contents, others = {}) =>
  withFiles({ [file]: contents, ...others }, async () => {
    await checkProject(project, { fix: true });
    const result = await loadSite(project);
    const bytes = readFileSync(join(project.root, file));
    return {
      ...result,
      bytes,
      text: bytes.toString(),
      page: result.site?.pages.find((page) => page.file === file),
    };
  });

/** A one-pixel picture. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);
