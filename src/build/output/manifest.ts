import { createHash } from 'node:crypto';
import { DomUtils, parseDocument } from 'htmlparser2';
import { blocks } from '../../blocks/index.ts';
import { servicesOf } from '../../model/analytics.ts';
import { editionsOf, ownPages } from '../../model/languages.ts';
import type { Edition, Manifest } from '../../model/manifest.ts';
import type { Allowed } from '../../model/security-headers.ts';
import type { Settings } from '../../model/settings.ts';
import type { Site } from '../../model/site.ts';
import { everyPage } from '../../model/views/indexes.ts';
import { passagesOf } from './passages.ts';
import { translatedPassages } from './translated-passages.ts';

export type BuildSettings = Pick<Settings, 'SITE_URL' | 'API_URL'>;

export function inlineScriptHashes(html: string): string[] {
  // A browser turns every line end into a line feed before it hashes a script.
  return DomUtils.getElementsByTagName('script', parseDocument(html.replace(/\r\n?/g, '\n')))
    .filter(({ attribs }) => !attribs.src && !attribs.type)
    .map((script) => `sha256-${createHash('sha256').update(DomUtils.textContent(script)).digest('base64')}`);
}

function allowedBy(site: Site): Allowed[] {
  const uses = editionsOf(site)
    .flatMap((one) => [...ownPages(one), ...one.fragments])
    .flatMap((entry) => entry.uses);
  const all = [
    ...servicesOf(site.data.company).map(({ allows }) => allows),
    ...uses.flatMap(({ name, props }) => blocks.get(name)?.allows?.(props) ?? []),
  ];
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

const editionOf = (site: Site): Omit<Edition, 'passages'> => ({
  language: site.language,
  data: site.data,
  forms: Object.values(site.forms),
});

export function manifestOf(site: Site, settings: BuildSettings, scriptHashes: string[]): Manifest {
  return {
    siteUrl: settings.SITE_URL,
    apiUrl: settings.API_URL ?? '',
    scriptHashes,
    allowed: allowedBy(site),
    addresses: editionsOf(site)
      .flatMap(everyPage)
      .map(({ address }) => address),
    redirects: site.redirects,
    ...editionOf(site),
    passages: passagesOf(site),
    translations: site.translations.map((one) => ({ ...editionOf(one), ...translatedPassages(one, site) })),
  };
}
