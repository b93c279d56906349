import pLimit from 'p-limit';
import { codeVersion, hashOf } from '../../load/cache.ts';
import { cardAddress } from '../../model/addresses.ts';
import { editionsOf } from '../../model/languages.ts';
import type { Site } from '../../model/site.ts';
import { cardWords, type CardWords } from '../../model/views/head.ts';
import { everyPage } from '../../model/views/indexes.ts';
import type { Dist } from '../dist.ts';
import type { Brand } from './drawing/brand.ts';

/** They are drawn on Node's four threads, and every import and brotli copy waits while none is free. */
const AT_ONCE = 3;

export const cardOf = async (words: CardWords, brand: Brand): Promise<Buffer> =>
  (await import('./drawing/card.ts')).drawCard(words, brand);

export async function writeCards(site: Site, siteUrl: string, brand: Brand, dist: Dist): Promise<void> {
  const owners = editionsOf(site).flatMap((edition) =>
    everyPage(edition).flatMap((page) =>
      (page.card ?? page.address) === page.address ? { page, edition } : [],
    ),
  );
  await pLimit(AT_ONCE).map(owners, ({ page, edition }) => {
    const words = cardWords(page, edition, siteUrl);
    const key = hashOf(codeVersion(), brand.key, JSON.stringify(words));
    return dist.make(`client${cardAddress(page.address)}`, key, () => cardOf(words, brand));
  });
}
