import type { Page, Site } from '../../model/site.ts';
import type { Project } from '../../load/project.ts';
import type { FileMakers } from '../dist.ts';
import { favicons } from './favicons.ts';
import { llmsTextOf } from './llms.ts';
import { robotsOf, sitemapOf } from './sitemap.ts';

/** The files that every site has beside its pages. */
export const siteFiles = (project: Project, site: Site, siteUrl: string): FileMakers => ({
  ...favicons(project, site),
  '/sitemap.xml': () => sitemapOf(project, site, siteUrl),
  '/robots.txt': () => robotsOf(siteUrl),
  '/llms.txt': () => llmsTextOf(site, siteUrl),
});

export const brochureOf = async (page: Page, site: Site, siteUrl: string): Promise<Buffer> =>
  (await import('./brochure/brochure.ts')).brochureOf(page, site, siteUrl);
