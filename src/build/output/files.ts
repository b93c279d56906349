import type { Site } from '../../model/site.ts';
import { brochureAddress } from '../../model/addresses.ts';
import type { Project } from '../../load/project.ts';
import { favicons } from './favicons.ts';
import { llmsTextOf } from './llms.ts';
import { robotsOf, sitemapOf } from './sitemap.ts';

type Contents = string | Buffer;

/** By address, a function that makes the file. */
export type FileMakers = Record<string, () => Contents | Promise<Contents>>;

/** The files that every site has beside its pages. */
export const siteFiles = (project: Project, site: Site, siteUrl: string): FileMakers => ({
  ...favicons(project, site),
  '/sitemap.xml': () => sitemapOf(project, site, siteUrl),
  '/robots.txt': () => robotsOf(siteUrl),
  '/llms.txt': () => llmsTextOf(site, siteUrl),
});

/** One for each page. The build writes those that something links to. */
export const brochures = (site: Site, siteUrl: string): FileMakers =>
  Object.fromEntries(
    site.pages.map((page) => [
      brochureAddress(page.address),
      async () => (await import('./brochure/brochure.ts')).brochureOf(page, site, siteUrl),
    ]),
  );
