import { expect, test } from 'vitest';
import { feedOf } from '../../src/build/output/feed.ts';
import { llmsTextOf } from '../../src/build/output/llms.ts';
import { sitemapOf } from '../../src/build/output/sitemap.ts';
import { articleCard } from '../../src/model/collections/articles/card.ts';
import { pageView } from '../../src/model/views/page.ts';
import { officesOf } from '../../src/model/views/contacts.ts';
import { pageHead } from '../../src/model/views/head.ts';
import { MARATHI } from '../support/marathi.ts';
import { article } from '../support/pages.ts';
import { fixtureText, makeProject, makeSite } from '../support/project.ts';
import { pageAt, SITE_URL, textsIn } from './support.ts';

const site = await makeSite({
  ...MARATHI,
  'content/articles/month-end.mr.mdx': '---\ntitle: महिनाअखेर\n---\n',
  'content/articles/stock.mdx': article('Stock', 'Count it.', { date: '2025-03-09', tags: ['stock', 'GST'] }),
  'content/data/interface.mr.yaml': 'articles:\n  tags:\n    stock: माल\n',
  'content/articles/stock.mr.mdx': '---\ntitle: स्टॉक\n---\n\nमोजा.',
  'content/pages/contact.mdx': fixtureText('content/pages/contact.mdx').replace(
    'title:',
    'unlisted: true\ntitle:',
  ),
  'content/pages/contact.mr.mdx': '---\ntitle: संपर्क\n---\n\nलिहा.',
});
const [marathi] = site.translations;

function linksOf(edition, address) {
  const links = pageHead(pageAt(edition, address), edition, SITE_URL).tags.filter(
    ({ tag }) => tag === 'link',
  );
  return links.map(
    ({ attributes: { rel, hrefLang, href } }) => `${hrefLang ?? rel} ${href.replace(SITE_URL, '')}`,
  );
}

test('each version of a page is its own canonical, and names them all', () => {
  const alternates = ['en /about', 'mr /mr/about', 'x-default /about'];
  expect(linksOf(site, '/about')).toEqual(['canonical /about', ...alternates]);
  expect(linksOf(marathi, '/mr/about')).toEqual(['canonical /mr/about', ...alternates]);
  expect(linksOf(site, '/support-bots')).toEqual(['canonical /support-bots']);
  expect(linksOf(marathi, '/mr/contact')).toEqual(['canonical /mr/contact']);
});

test('the sitemap and llms.txt list each translated page once, and no card or unlisted page', () => {
  const sitemap = sitemapOf(makeProject(), site, SITE_URL);
  const translated = ['/mr/articles/stock', '/mr/about', '/mr'].map((address) => SITE_URL + address);
  const urls = textsIn(sitemap, 'loc');
  expect(urls.filter((url) => url.includes('/mr'))).toEqual(translated);
  expect(new Set(urls).size).toBe(urls.length);
  expect(
    sitemap.split(`<xhtml:link rel="alternate" hreflang="mr" href="${SITE_URL}/mr/about"/>`),
  ).toHaveLength(3);
  expect(
    llmsTextOf(site, SITE_URL)
      .split('## मराठी')[1]
      .match(/https[^)]+/g),
  ).toEqual(translated);
});

test('a language’s feed has its own articles in full, and the cards of the rest', () => {
  const feed = feedOf(marathi, SITE_URL, (address) => `<div data-article-body>${address}</div>`);
  expect(textsIn(feed, 'language')).toEqual(['mr']);
  expect(textsIn(feed, 'title').slice(1)).toEqual(['स्टॉक', 'महिनाअखेर']);
  expect(textsIn(feed, 'link')).toEqual(
    ['/mr', '/mr/articles/stock', '/articles/month-end'].map((path) => SITE_URL + path),
  );
  expect(textsIn(feed, 'content:encoded')).toEqual(['/mr/articles/stock']);
});

test('a date is in the language of its page, with the digits of the prices', () => {
  expect(articleCard(pageAt(site, '/articles/stock'), site).dateText).toBe('9 March 2025');
  expect(articleCard(pageAt(marathi, '/mr/articles/stock'), marathi).dateText).toMatch(/^9 मार्च,? 2025$/);
});

test('an office’s WhatsApp number stays a chat under a translated label', async () => {
  const { translations } = await makeSite({
    'content/site.yaml': MARATHI['content/site.yaml'].replace('label: Mobile', 'label: WhatsApp'),
    'content/site.mr.yaml': 'locations:\n  - contacts: [label: व्हॉट्सॲप, label: ईमेल]\n',
    'content/data/interface.mr.yaml': 'contact:\n  whatsapp: व्हॉट्सॲप\n',
  });
  expect(officesOf(translations[0].data)[0].contacts[0]).toMatchObject({
    label: 'व्हॉट्सॲप',
    link: 'https://wa.me/910000000000',
  });
});

test('a tag shows in the language’s words, and leads to the original’s list', () => {
  expect(pageView(pageAt(marathi, '/mr/articles/stock'), marathi)).toMatchObject({
    tags: ['माल', 'GST'],
    links: { tags: ['/articles/tag/stock', '/articles/tag/gst'] },
  });
});
