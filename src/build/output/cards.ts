import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Site } from '../../model/site.ts';
import { cardAddress } from '../../model/addresses.ts';
import { codeVersion, DiskCache, hashOf, hashOfFile } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import { cardWords } from '../../model/views/head.ts';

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

  // A crash or a full disk can leave a file empty or cut short.
  const hashes = new DiskCache<string>(project, 'cards');
  const missing = cards.filter(({ name }) => (hashes.get(name) ?? '') !== hashOfFile(join(folder, name)));
  // A batch at a time: sharp works through it on other threads while this one bundles.
  while (missing.length > 0) {
    const { drawCard } = await import('./drawing/card.ts');
    const batch = missing.splice(0, 16).map(async ({ words, name }, index) => {
      const temporary = join(folder, `${name}.${process.pid}.${index}`);
      const card = await drawCard(words);
      hashes.set(name, hashOf(card));
      await writeFile(temporary, card);
      await rename(temporary, join(folder, name));
    });
    await Promise.all(batch);
  }
  hashes.save();

  const used = new Set(cards.map(({ name }) => name));
  for (const name of await readdir(folder))
    if (!used.has(name)) await rm(join(folder, name), { force: true });

  return async (client) => {
    for (const parent of new Set(cards.map(({ address }) => dirname(address))))
      await mkdir(join(client, parent), { recursive: true });
    await Promise.all(cards.map(({ address, name }) => copyFile(join(folder, name), join(client, address))));
  };
}
