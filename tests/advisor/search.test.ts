import { expect, test } from 'vitest';
import { searchSite } from '../../src/server/search/search.ts';
import { indexOf, indexSite } from '../../src/server/search/site-index.ts';
import { startApi } from '../server/support/backend.ts';
import { makeManifest, page, section } from './site.ts';

const manifest = await makeManifest();
const index = indexSite(manifest);
const urlsFor = (text, within = index) => searchSite(text, within).map(({ url }) => url);

test('a result links to its section and quotes the line that matches', async () => {
  const { url } = await startApi({}, { site: manifest });
  const { results } = await (await fetch(`${url}/api/search?q=insurance+claims`)).json();
  expect(results).toEqual([
    {
      title: 'Healthcare',
      section: 'Billing desk',
      url: '/industries/healthcare#billing-desk',
      excerpt: 'Insurance claims go out whether or not the clerk is in.',
    },
  ]);
});

test.each(['resta', 'restuarant', 'RESTAURANTS', 'kitchen sto'])('"%s" finds the page', (text) => {
  expect(urlsFor(text)[0]).toBe('/industries/restaurant');
});

test('a page whose title is an ignored word is still found', () => {
  expect(urlsFor('about')).toEqual(['/about']);
});

test('a list of products is found by its name, and a step of a process by its own anchor', async () => {
  const steps = `<Process>
  <Step title="Audit: the start" when="Week 1">We watch the clerks.</Step>
  <Step title="Optimize">We tune it monthly.</Step>
</Process>`;
  const within = indexSite(
    await makeManifest({
      'content/pages/work.mdx': page(
        { title: 'Work' },
        section('Ready made', '<ProductCards />') + section('Our method', `Nothing is hurried.\n\n${steps}`),
      ),
    }),
  );
  for (const [text, url] of [
    ['products', '/work#ready-made'],
    ['our products', '/work#ready-made'],
    ['optimise', '/work#step-optimize'],
    ['watch clerks', '/work#step-audit'],
    ['hurried', '/work#our-method'],
    ['method', '/work#our-method'],
  ])
    expect(urlsFor(text, within), text).toContain(url);
});

test("a page is found by the words of the menu's link to it", () => {
  const navigation = {
    ...manifest.data.navigation,
    links: [{ label: 'Where to eat', link: '/industries/restaurant' }],
  };
  const within = indexSite({ ...manifest, data: { ...manifest.data, navigation } });
  expect(urlsFor('where to e', within)[0]).toBe('/industries/restaurant');
});

test('a blank search finds nothing, and an overlong one is refused', async () => {
  const { url } = await startApi({}, { site: manifest });
  for (const query of ['', '?q=', '?q=%20', '?q=zzzzqq'])
    expect(await (await fetch(`${url}/api/search${query}`)).json()).toEqual({ results: [] });
  const response = await fetch(`${url}/api/search?q=${'a'.repeat(201)}`);
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining('200'),
  ]);
});

test('the index is kept until there is a new build', async () => {
  expect(indexOf(manifest)).toBe(indexOf(manifest));
  expect(urlsFor('shipyards', indexOf(manifest))).toEqual([]);
  const rebuilt = await makeManifest({
    'content/industries/ships.mdx': page({ title: 'Shipyards' }, 'Hulls.'),
  });
  expect(urlsFor('shipyards', indexOf(rebuilt))).toEqual(['/industries/ships']);
});
