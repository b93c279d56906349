import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notFoundHead, pageHead } from '../../src/model/views/head.ts';
import { page } from '../support/pages.ts';
import { makeSite } from '../support/project.ts';
import { hostileText, pageAt, SITE_URL, withFields } from './support.ts';

const ARTICLE = '/articles/month-end';
const site = await makeSite({
  'content/pages/copy.mdx': page('Copy', undefined, { canonical: 'https://example.net/first' }),
});

function headOf(address, from = site) {
  const { title, tags } = pageHead(pageAt(from, address), from, SITE_URL);
  const named = tags.map(({ attributes: { name, property, rel, content, href } }) => [
    name ?? property ?? rel,
    content ?? href,
  ]);
  return { title, ...Object.fromEntries(named), script: tags.find(({ tag }) => tag === 'script').text };
}

test('an article has its description, keywords, canonical link and social tags, with whole addresses', () => {
  const description = 'What changes in the accounts team when stock and invoices share one ledger.';
  expect(headOf(ARTICLE)).toMatchObject({
    title: 'Closing the month in two days | Fixture Works',
    description,
    keywords: 'ERPNext, finance',
    canonical: SITE_URL + ARTICLE,
    'og:type': 'article',
    'og:url': SITE_URL + ARTICLE,
    'og:image': `${SITE_URL}/cards${ARTICLE}.jpg`,
    'article:published_time': '2024-03-01T00:00:00+05:30',
    'twitter:description': description,
  });
});

test("a writer's canonical address wins", () => {
  expect(headOf('/copy').canonical).toBe('https://example.net/first');
});

test('JSON-LD names the organisation, a service and an article, with breadcrumbs', () => {
  const dataOf = (address) => JSON.parse(headOf(address).script);
  expect(dataOf('/')).toMatchObject({ '@type': 'Organization', name: 'Fixture Works', url: `${SITE_URL}/` });
  expect(dataOf('/support-bots')['@graph'][0]).toMatchObject({
    '@type': 'Service',
    provider: { name: 'Fixture Works' },
  });
  const [subject, trail] = dataOf(ARTICLE)['@graph'];
  expect(subject).toMatchObject({
    '@type': 'Article',
    datePublished: '2024-03-01T00:00:00+05:30',
    dateModified: '2024-03-01T00:00:00+05:30',
    author: { '@type': 'Organization' },
  });
  expect(trail.itemListElement.map(({ position }) => position)).toEqual([1, 2, 3]);
  expect(trail.itemListElement.at(-1).item).toBe(SITE_URL + ARTICLE);
});

test('any title reaches the JSON-LD whole, and cannot end its script', () => {
  fc.assert(
    fc.property(hostileText, (title) => {
      const { script } = headOf(ARTICLE, withFields(site, ARTICLE, { title }));
      expect(script).not.toContain('<');
      expect(JSON.parse(script)['@graph'][0].headline).toBe(title);
    }),
    { seed: 2024 },
  );
});

test('the 404 page asks not to be indexed', () => {
  expect(notFoundHead(site).tags).toContainEqual({
    tag: 'meta',
    attributes: { name: 'robots', content: 'noindex' },
  });
});
