import { expect, test } from 'vitest';
import { languageMenu } from '../../src/model/views/language-menu.ts';
import { sheetsOf } from '../../src/model/views/site-head.ts';
import { translatedData } from '../../src/model/views/translated.ts';
import { MARATHI, speaking } from '../support/marathi.ts';
import { makeSite } from '../support/project.ts';

const site = await makeSite({
  ...MARATHI,
  ...speaking('mr', 'de'),
  'content/faq/cost.mr.mdx': `${MARATHI['content/faq/cost.mr.mdx']}\n[ब्रोशर](/support-bots.pdf)\n`,
});
const [marathi, german] = site.translations;

test('a language that lacks the page says so, and offers its home page if it has one', () => {
  expect(languageMenu(site, '/support-bots').choices).toMatchObject([
    { name: 'English', isPresent: true, address: '/support-bots' },
    { name: 'मराठी', home: '/mr', words: { untranslated: 'हे पान फक्त इंग्रजीत आहे.' } },
    { name: 'Deutsch', home: undefined, words: { untranslated: 'This page is only in English.' } },
  ]);
});

test('only links to pages and brochures outside the language are marked', () => {
  const marked = new RegExp(translatedData(marathi).marked);
  const outside = ['/', '/support-bots', '/mrs', '/contact?subject=a.b', '/about#team', '/support-bots.pdf'];
  const others = ['/mr', '/mr#top', '/mr/about', '/rates.pdf', '/api/x', '#top', '//a/b', 'https://a.in/b'];
  expect([...outside, ...others].filter((link) => marked.test(link))).toEqual(outside);
});

test("a page's styles follow its language's script", () => {
  expect([site, marathi, german].map((one) => sheetsOf(one).includes('deva'))).toEqual([false, true, false]);
});
