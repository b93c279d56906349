import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  matchingArticles,
  NO_FILTER,
  readFilter,
  writeFilter,
} from '../../src/blocks/parts/article-filter.ts';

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
  expect(readFilter('?category=constructor&page=-2.5', CATEGORIES)).toEqual(NO_FILTER);
});

test('any filter survives the address, and other parameters are kept', () => {
  const filters = fc.record({
    query: fc.string({ unit: 'grapheme' }),
    category: fc.constantFrom(...CATEGORIES),
    page: fc.integer({ min: 1, max: 999 }),
  });
  fc.assert(
    fc.property(filters, (filter) => {
      const search = writeFilter('?utm_source=mail&q=old', filter);
      expect(readFilter(search, CATEGORIES)).toEqual(filter);
      expect(new URLSearchParams(search).get('utm_source')).toBe('mail');
    }),
    { seed: 1 },
  );
});
