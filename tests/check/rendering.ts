import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, expect, vi } from 'vitest';
import { Assets } from '../../src/build/bundle/assets.ts';
import { createCompiler } from '../../src/build/bundle/compile.ts';
import { DiskCache, hashOf } from '../../src/load/cache.ts';
import { loadSite } from '../../src/load/load.ts';
import { formatProblems, isError } from '../../src/load/problems.ts';
import { codeRoot } from '../../src/load/project.ts';
import { views } from '../../src/model/views/listings.ts';
import { article, PNG, project, withFiles } from './support.ts';

// The build serves this module from memory. Here it is the same view of the fixture.
vi.mock('site:shell', async () => {
  const { site } = await loadSite(project);
  return { default: site && (await new Assets(project).resolve(views.shell(site))) };
});

export const MD = 'content/articles/new.md';
export const MDX = 'content/articles/new.mdx';
/** The line on which the body of `article('', body)` starts. */
const FIRST_LINE = 9;

// Inside the code's folder, where a compiled page can find React.
mkdirSync(join(codeRoot, '.cache'), { recursive: true });
const modules = mkdtempSync(join(codeRoot, '.cache', 'pages-'));
afterAll(() => rmSync(modules, { recursive: true }));

/** Checks an article and, if it passes, compiles and renders its body as the build does. */
export const publish = (file, body, others = {}) =>
  withFiles({ [file]: article('', body), 'content/articles/shelf.png': PNG, ...others }, async () => {
    const { site, problems } = await loadSite(project);
    const said = problems.map(
      ({ line, column, severity, message, hint }) =>
        `${line - FIRST_LINE + 1}:${column} ${severity} ${message} ${hint}`,
    );
    const page = site?.pages.find((candidate) => candidate.file === file);
    if (!site || !page) return { site, page, problems, said, html: '' };

    const assets = new Assets(project);
    const code = await createCompiler(site, assets, new DiskCache(project, 'compiled'))(page);
    const module = join(modules, `${hashOf(code)}.js`);
    writeFileSync(module, code);
    const html = renderToStaticMarkup(createElement((await import(module)).default));
    return { site, page, problems, said, html, imageFiles: assets.imageFiles };
  });

/** The markup of a body that passes, without the site's classes, heading links and line ends. */
export async function markupOf(file, body, others = {}) {
  const { html, problems } = await publish(file, body, others);
  expect(formatProblems(problems.filter(isError))).toBe('');
  return html
    .replace(/<div class="md-heading">(.*?)<a href="#[^"]*" aria-label="[^"]*"><\/a><\/div>/gs, '$1')
    .replace(/<div class="md-table"[^>]*>(.*?)<\/div>/gs, '$1')
    .replace(/<picture.*?( alt="[^"]*").*?<\/picture>/g, '<img$1/>')
    .replace(/ (class|tabindex|target|rel)="[^"]*"/g, '')
    .replace(/(?<=>)\n+(?=<)|(?<=<br\/>)\n+/g, '');
}
