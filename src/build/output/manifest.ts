import { createHash } from 'node:crypto';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Manifest } from '../../model/manifest.ts';
import type { Settings } from '../../model/settings.ts';
import type { Site } from '../../model/site.ts';
import { passagesOf } from './passages.ts';

export type BuildSettings = Pick<Settings, 'SITE_URL' | 'API_URL'>;

export function inlineScriptHashes(html: string): string[] {
  // A browser turns every line end into a line feed before it hashes a script.
  return DomUtils.getElementsByTagName('script', parseDocument(html.replace(/\r\n?/g, '\n')))
    .filter(({ attribs }) => !attribs.src && !attribs.type)
    .map((script) => `sha256-${createHash('sha256').update(DomUtils.textContent(script)).digest('base64')}`);
}

export function manifestOf(site: Site, settings: BuildSettings, scriptHashes: string[]): Manifest {
  return {
    siteUrl: settings.SITE_URL,
    apiUrl: settings.API_URL ?? '',
    scriptHashes,
    addresses: site.pages.map(({ address }) => address),
    redirects: site.redirects,
    data: site.data,
    passages: passagesOf(site),
  };
}
