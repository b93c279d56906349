import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { cardAddress } from '../model/addresses.ts';
import { brochures, siteFiles, type FileMakers } from '../build/output/files.ts';
import type { Project } from '../load/project.ts';
import { cardWords } from '../model/views/head.ts';
import type { Site } from '../model/site.ts';
import type { Preview } from './preview.ts';

const cards = (site: Site, siteUrl: string): FileMakers =>
  Object.fromEntries(
    site.pages.map((page) => [
      cardAddress(page.address),
      async () => (await import('../build/output/drawing/card.ts')).drawCard(cardWords(page, site, siteUrl)),
    ]),
  );

/** Makes a brochure, social card, icon or sitemap when it is asked for, as the build would. */
export function generatedFiles(project: Project, preview: Preview, siteUrl: string): MiddlewareHandler {
  return async (c, next) => {
    const { path } = c.req;
    const site = preview.good?.modules.site;
    if (!site || !/\.(pdf|jpg|png|svg|ico|txt|xml|webmanifest)$/.test(path)) return next();
    const make = {
      ...siteFiles(project, site, siteUrl),
      ...brochures(site, siteUrl),
      ...cards(site, siteUrl),
    }[path];
    if (!make || existsSync(join(project.root, 'public', path))) return next();
    return c.body(new Uint8Array(Buffer.from(await make())), 200, {
      'Content-Type': getMimeType(path) ?? '',
    });
  };
}
