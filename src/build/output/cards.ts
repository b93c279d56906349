import pLimit from 'p-limit';
import { codeVersion, hashOf } from '../../load/cache.ts';
import { cardAddress } from '../../model/addresses.ts';
import type { Site } from '../../model/site.ts';
import { cardWords, type CardWords } from '../../model/views/head.ts';
import type { Dist } from '../dist.ts';

/** They are drawn on Node's four threads, and every import and brotli copy waits while none is free. */
const AT_ONCE = 3;

export const cardOf = async (words: CardWords): Promise<Buffer> =>
  (await import('./drawing/card.ts')).drawCard(words);

export async function writeCards(site: Site, siteUrl: string, dist: Dist): Promise<void> {
  await pLimit(AT_ONCE).map(site.pages, (page) => {
    const words = cardWords(page, site, siteUrl);
    const key = hashOf(codeVersion(), JSON.stringify(words));
    return dist.make(`client${cardAddress(page.address)}`, key, () => cardOf(words));
  });
}
