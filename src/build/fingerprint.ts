// Says whether dist/ is what a build would write now.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Site } from '../model/site.ts';
import { codeVersion, filesBelow, hashOf } from '../load/cache.ts';
import { commitDays } from '../load/git.ts';
import type { BuildSettings } from './output/manifest.ts';
import type { Project } from '../load/project.ts';

const FILE = 'fingerprint';

export function hashOfInputs({ root }: Project, site: Site, { SITE_URL, API_URL }: BuildSettings): string {
  // These change with no change to any file: a scheduled article, the footer's year and the sitemap's dates.
  const others = [site.pages.map(({ address }) => address), new Date().getFullYear(), [...commitDays(root)]];
  const files = ['content', 'public'].flatMap((folder) => filesBelow(join(root, folder)));
  return hashOf(
    codeVersion(),
    JSON.stringify([SITE_URL, API_URL, others]),
    ...files.flatMap((file) => [relative(root, file), hashOf(readFileSync(file))]),
  );
}

/** The sizes are part of it, so that a build that has lost a file, or part of one, is made again. */
function fingerprint(dist: string, inputs: string): string {
  const files = filesBelow(dist).filter((file) => file !== join(dist, FILE));
  return hashOf(inputs, ...files.map((file) => `${relative(dist, file)} ${statSync(file).size}`));
}

export const markBuilt = (dist: string, inputs: string): void =>
  writeFileSync(join(dist, FILE), fingerprint(dist, inputs));

export const isBuiltFrom = (dist: string, inputs: string): boolean =>
  existsSync(join(dist, FILE)) && readFileSync(join(dist, FILE), 'utf8') === fingerprint(dist, inputs);
