import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Site } from '../../schema/site.ts';
import { cardAddress } from '../addresses.ts';
import { codeVersion, hashOf } from '../cache.ts';
import type { Project } from '../project.ts';
import { cardWords } from '../views/head.ts';

/** Draws the social cards that the cache lacks. Gives a function that copies them all into a build. */
export async function prepareCards(
  project: Project,
  site: Site,
  siteUrl: string,
): Promise<(client: string) => Promise<void>> {
  const folder = join(project.cache, 'cards');
  const cards = site.pages.map((page) => {
    const words = cardWords(page, site, siteUrl);
    return {
      words,
      address: cardAddress(page.address),
      name: `${hashOf(codeVersion(), JSON.stringify(words))}.jpg`,
    };
  });
  await mkdir(folder, { recursive: true });

  const missing = cards.filter(({ name }) => !existsSync(join(folder, name)));
  // A batch at a time: sharp works through it on other threads while this one bundles.
  while (missing.length > 0) {
    const { drawCard } = await import('./drawing/card.ts');
    const batch = missing.splice(0, 16).map(async ({ words, name }, index) => {
      const temporary = join(folder, `${name}.${process.pid}.${index}`);
      await writeFile(temporary, await drawCard(words));
      await rename(temporary, join(folder, name));
    });
    await Promise.all(batch);
  }

  const used = new Set(cards.map(({ name }) => name));
  for (const name of await readdir(folder))
    if (!used.has(name)) await rm(join(folder, name), { force: true });

  return async (client) => {
    for (const parent of new Set(cards.map(({ address }) => dirname(address))))
      await mkdir(join(client, parent), { recursive: true });
    await Promise.all(cards.map(({ address, name }) => copyFile(join(folder, name), join(client, address))));
  };
}
