import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { followManifest } from '../current-manifest.ts';

const zoneSources: (() => string)[] = [
  () => followManifest('dist/manifest.json')().data.company.timeZone,
  // The live preview takes enquiries without a build.
  () => parse(readFileSync('content/site.yaml', 'utf8')).timeZone,
];

/** Undefined where there is no site, which leaves this machine's zone. */
export function siteTimeZone(): string | undefined {
  for (const readZone of zoneSources) {
    try {
      return new Intl.DateTimeFormat('en', { timeZone: readZone() }).resolvedOptions().timeZone;
    } catch {
      // Enquiries must be readable whatever state the site is in.
    }
  }
  return undefined;
}
