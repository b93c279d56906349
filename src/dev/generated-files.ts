import type { MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { cardOf } from '../build/output/cards.ts';
import { brandOf } from '../build/output/drawing/brand.ts';
import { FAVICON, favicons } from '../build/output/favicons.ts';
import { brochureOf, siteFiles } from '../build/output/files.ts';
import type { Project } from '../load/project.ts';
import { brochureAddress, cardAddress } from '../model/addresses.ts';
import { editionsOf } from '../model/languages.ts';
import { cardWords } from '../model/views/head.ts';
import { everyPage } from '../model/views/indexes.ts';
import type { Preview } from './preview.ts';

/** Makes a brochure, social card, icon, sitemap or file of data when it is asked for, as the build would. */
export function generatedFiles(project: Project, preview: Preview, siteUrl: string): MiddlewareHandler {
  return async (c, next) => {
    const { path } = c.req;
    if (!preview.good || !/\.(pdf|jpg|png|svg|ico|txt|xml|json|webmanifest)$/.test(path)) return next();
    const { site, assets } = preview.good;
    const brand = brandOf(project, site);
    const makers = { ...siteFiles(project, site, siteUrl), ...favicons(project, site, brand) };
    for (const [address, json] of assets.dataFiles) makers[address] = () => json;
    for (const edition of editionsOf(site)) {
      for (const page of everyPage(edition)) {
        makers[brochureAddress(page.address)] = () => brochureOf(page, edition, siteUrl, brand);
        makers[cardAddress(page.address)] = () => cardOf(cardWords(page, edition, siteUrl), brand);
      }
    }
    const make = makers[path];
    const own = `public${path}` !== FAVICON && project.source.read(`public${path}`);
    if (!make || own) return next();
    return c.body(Buffer.from(await make()), 200, {
      'Content-Type': getMimeType(path) ?? '',
    });
  };
}
