import { expect, test } from 'vitest';
import { article, ARTICLE, errorsOf, pageOf } from './support.ts';

const laughs = Array.from(
  { length: 9 },
  (_, level) => `k${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
);

test.each([
  ['a file of 600 kB', article('', 'word '.repeat(120_000)), 'the limit is 500 kB'],
  ['brackets nested in YAML', article(`tags: ${'['.repeat(100_000)}`), '40 levels'],
  [
    'groups nested in YAML',
    article(Array.from({ length: 600 }, (_, depth) => `${' '.repeat(depth)}a:`).join('\n')),
    '40 levels',
  ],
  ['an alias that holds itself', article('tags: &a [*a]'), '40 levels'],
  ['aliases that multiply', article(['k0: &a0 [x]', ...laughs].join('\n')), '50,000 values'],
  ['too many aliases', article(`title: &a A\ntags: [${Array(201).fill('*a')}]`), '200 aliases'],
  ['nested quotations', article('', `${'> '.repeat(50_000)}A`), '40 levels'],
  ['nested lists', article('', `${'- '.repeat(50_000)}A`), '40 levels'],
  [
    'nested blocks',
    article('', `${'<Callout>\n\n'.repeat(1_000)}${'</Callout>\n\n'.repeat(1_000)}`),
    '40 levels',
  ],
  [
    'blocks nested just too deep',
    article('', `${'<Callout>\n'.repeat(41)}${'</Callout>\n'.repeat(41)}`),
    '40 levels',
  ],
  ['endless lines', article('', '\n'.repeat(100_000)), '10,000 lines'],
  ['a page of stars', article('', `${'*a '.repeat(1_000)}\n\n`.repeat(100)), '20,000 formatting marks'],
  ['a paragraph of stars', article('', '*a '.repeat(100_000)), '2,000 formatting marks'],
])('%s is refused with the limit', async (_, text, words) => {
  expect((await errorsOf({ [ARTICLE]: text })).map(({ message }) => message)).toEqual([
    expect.stringContaining(words),
  ]);
});

test('a long article with a long table is well inside the limits', async () => {
  const table = `| A | B |\n|---|---|\n${'| **a** | b |\n'.repeat(200)}`;
  const { words } = await pageOf(ARTICLE, article('', `${`${'word '.repeat(100)}\n\n`.repeat(100)}${table}`));
  expect(words).toBe(10_402);
});
