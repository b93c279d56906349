import { escapeUTF8 } from 'entities';
import { dayOf } from '../../model/collections/index.ts';
import { editionsOf, ownListed } from '../../model/languages.ts';
import type { Page, Site } from '../../model/site.ts';
import { commitDays } from '../../load/git.ts';
import type { Project } from '../../load/project.ts';
import { alternatesOf, canonicalOf } from '../../model/views/head.ts';
import { indexesOf } from '../../model/views/indexes.ts';

/** Leaves out a page whose canonical address is another's. A day that is not known is not given. */
export function sitemapOf(project: Project, site: Site, siteUrl: string): string {
  const committed = commitDays(project.root);
  const lastChange = (page: Page): string | undefined =>
    page.fields.updated ?? dayOf(page) ?? committed.get(page.file);
  function entryOf(page: Page): string {
    const url = new URL(page.address, siteUrl).href;
    if (canonicalOf(page, siteUrl) !== url) return '';
    const day = lastChange(page);
    const alternates = alternatesOf(page, site, siteUrl).map(
      (one) => `<xhtml:link rel="alternate" hreflang="${one.language}" href="${escapeUTF8(one.url)}"/>`,
    );
    return `<url><loc>${escapeUTF8(url)}</loc>${day ? `<lastmod>${day}</lastmod>` : ''}${alternates.join('')}</url>\n`;
  }
  const pages = [...editionsOf(site).flatMap(ownListed), ...indexesOf(site)];
  const xhtml = site.translations.length > 0 ? ' xmlns:xhtml="http://www.w3.org/1999/xhtml"' : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"${xhtml}>
${pages.map(entryOf).join('')}</urlset>
`;
}

export const robotsOf = (siteUrl: string): string =>
  `User-agent: *\nDisallow: /api/\n\nSitemap: ${new URL('/sitemap.xml', siteUrl).href}\n`;
