import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  matchingArticles,
  NO_FILTER,
  readFilter,
  filterParams,
} from '../../src/blocks/articles/article-filter.ts';

const CATEGORIES = ['all', 'ai', 'erp'];
const ARTICLES = [
  { title: 'Closing the Month', excerpt: 'In two days.', tags: ['finance'], category: 'erp' },
  {
    title: 'Bots',
    excerpt: 'A month of tickets (really).',
    tags: ['a', 'b', 'c', 'WhatsApp'],
    category: 'ai',
  },
];

test.each([
  ['MONTH', 'all', ['Closing the Month', 'Bots']],
  ['month', 'ai', ['Bots']],
  ['whats', 'all', ['Bots']],
  [' (really) ', 'all', ['Bots']],
  ['finance', 'ai', []],
  ['.*', 'all', []],
])('"%s" in %s finds %j', (query, category, titles) => {
  expect(matchingArticles(ARTICLES, { query, category, page: 1 }).map(({ title }) => title)).toEqual(titles);
});

test('nonsense in the address counts as no filter', () => {
  expect(readFilter(new URLSearchParams('?category=constructor&page=-2.5'), CATEGORIES)).toEqual(NO_FILTER);
});

test('any filter survives the address', () => {
  const filters = fc.record({
    query: fc.string({ unit: 'grapheme' }),
    category: fc.constantFrom(...CATEGORIES),
    page: fc.integer({ min: 1, max: 999 }),
  });
  fc.assert(
    fc.property(filters, (filter) => {
      const search = String(new URLSearchParams(filterParams(filter)));
      expect(readFilter(new URLSearchParams(search), CATEGORIES)).toEqual(filter);
    }),
    { seed: 1 },
  );
});
