import { memoise } from '../../common/values.ts';
import { looseAddress } from '../addresses.ts';
import { collections } from '../collections/index.ts';
import { pages as plainPages } from '../collections/page.ts';
import { pagesOf } from '../collections/pages-of.ts';
import { ownPages } from '../languages.ts';
import type { Page, Site } from '../site.ts';

/** Enough of a page for its head, its social card and the sitemap. It has no file. */
export type IndexPage = Page & { layout: string; view: object };

const NO_BODY = {
  file: '',
  body: '',
  headings: [],
  sections: [],
  words: 0,
  blocks: [],
  uses: [],
  hasClosing: false,
};
const NO_REFERENCES = { links: {}, images: {}, gone: [], leftOut: [], facts: {}, secondFacts: {} };

/** The lists that collections make by themselves. An alias that a writer has given keeps its address. */
export const indexesOf = memoise((site: Site): IndexPage[] => {
  // A translated list links to the original's.
  if (site.language.prefix) return [];
  const aliases = new Set(Object.keys(site.redirects).map(looseAddress));
  return Object.values(collections).flatMap((collection) => {
    const { layout = '', pages } = collection.indexes ?? {};
    const indexes = pages?.(pagesOf(site, collection), site) ?? [];
    return indexes
      .filter(({ address }) => !aliases.has(address))
      .map(({ address, card, view, ...words }) => ({
        ...NO_BODY,
        ...NO_REFERENCES,
        ...{ address, view, layout, collection: plainPages.name, status: 'published' as const },
        card: aliases.has(card) ? '/' : card,
        fields: {
          ...words,
          keywords: [],
          aliases: [],
          draft: false,
          unlisted: false,
          unconfirmed: false,
          shell: 'full' as const,
        },
      }));
  });
});

/** All that has an address in this Site's language. */
export const everyPage = (site: Site): Page[] => [...ownPages(site), ...indexesOf(site)];
