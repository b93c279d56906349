import { editionsOf } from '../../model/languages.ts';
import type { Site } from '../../model/site.ts';
import { sheetsOf } from '../../model/views/site-head.ts';
import type { CodeBundle } from './bundle.ts';
import { optionalSheetIn } from './plugin.ts';

/** The bundle's files, less the optional sheets, which pages hold inline, and the fonts of scripts that the site lacks. */
export function filesFor(site: Site, { assets, files }: CodeBundle): [path: string, bytes: Buffer][] {
  const used = editionsOf(site).flatMap(sheetsOf);
  const spare = Object.entries(assets.optional).flatMap(([name, { fonts }]) =>
    used.includes(name) ? [] : fonts.map((address) => `client${address}`),
  );
  return [...files].filter(([path]) => !spare.includes(path) && !optionalSheetIn(path));
}
