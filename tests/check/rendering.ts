import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { expect } from 'vitest';
import { sitePages } from '../../src/build/pages/site-pages.ts';
import { DiskCache } from '../../src/load/cache.ts';
import { loadSite } from '../../src/load/load.ts';
import { formatProblems, isError } from '../../src/load/problems.ts';
import { blocksOf } from '../../src/web/app/render/PageContent.tsx';
import { ShellContext } from '../../src/web/ui/shell-context.ts';
import { article, PNG, project, withFiles } from './support.ts';

export const MD = 'content/articles/new.md';
export const MDX = 'content/articles/new.mdx';
/** The line on which the body of `article('', body)` starts. */
const FIRST_LINE = 9;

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

    const { assets, frameOf, pages } = sitePages(
      project,
      site,
      { SITE_URL: 'http://site' },
      new DiskCache(project, 'compiled'),
    );
    const blocks = createElement(
      StaticRouter,
      { location: '/' },
      blocksOf((await pages.get(page.address)()).body),
    );
    const html = renderToStaticMarkup(
      createElement(ShellContext, { value: (await frameOf({ address: '/' })).shell }, blocks),
    );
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
