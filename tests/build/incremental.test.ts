import { readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { buildSite } from '../../src/build/build.ts';
import { filesBelow, hashOfFile } from '../../src/load/cache.ts';
import { speaking } from '../support/marathi.ts';
import { article, mdx, page } from '../support/pages.ts';
import { plain } from '../support/pictures.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';

const SETTINGS = { SITE_URL: 'https://www.example.org' };
const PICTURES = await Promise.all(['teal', 'olive', 'navy'].map((colour) => plain(colour).png().toBuffer()));
const LISTINGS = [
  'ArticleList',
  'ProductCards',
  'IndustryRows',
  'PricingPlans',
  'PricingTools',
  'Faq',
  'Team',
];
const DAY_MS = 86_400_000;
const dayOf = (days) => new Date(Date.UTC(2025, 11, 25) + days * DAY_MS);

const startingState = () => ({
  day: 0,
  fact: 15,
  price: 179,
  picture: 0,
  // Some wait for their day, and more are published than the first page of the list holds.
  entries: [
    ...Array.from({ length: 16 }, (_, at) => ({ folder: 'articles', day: at - 12 })),
    ...['industries', 'industries', 'products', 'products', 'faq', 'faq'].map((folder) => ({ folder })),
  ].map((entry, at) => ({
    ...entry,
    name: `entry-${at}`,
    title: `Entry ${at}`,
    word: 'first',
    draft: false,
    isTranslated: at % 6 === 2,
  })),
});

function textOf({ folder, title, word, draft, day }, at) {
  const body = `The ${word} wording. ${['We did [[projects]].', 'From [[price-support-bot]].', '![Shelf](/shelf.png)', ''][at % 4]}`;
  if (folder === 'faq') return mdx({ question: `${title}?`, category: 'ai', draft }, body);
  if (folder !== 'articles') return page(title, body, { draft });
  const picture = at % 5 === 0 && { image: '/shelf.png', imageAlt: 'Shelf' };
  return article(title, body, { draft, date: dayOf(day).toISOString().slice(0, 10), ...picture });
}

const ALL = ['[On paper](/all.pdf)', ...LISTINGS.map((name) => `<${name} />`)].join('\n\n');

const filesOf = ({ fact, price, picture, entries }) => ({
  ...speaking('mr'),
  'content/data/facts.yaml': fixtureText('content/data/facts.yaml').replace('15+', `${fact}+`),
  'content/data/pricing.yaml': fixtureText('content/data/pricing.yaml').replace('179', String(price)),
  'content/pages/all.mdx': page('All', ALL),
  'content/pages/all.mr.mdx': mdx({ title: 'सगळे' }, ALL),
  'public/shelf.png': PICTURES[picture % PICTURES.length],
  ...Object.fromEntries(
    entries.map((entry, at) => [`content/${entry.folder}/${entry.name}.mdx`, textOf(entry, at)]),
  ),
  ...Object.fromEntries(
    entries
      .filter(({ isTranslated }) => isTranslated)
      .map(({ folder, name }) => [`content/${folder}/${name}.mr.mdx`, '---\n---\n\n[[projects]] प्रोजेक्ट.']),
  ),
});

const EDITS = {
  'a word': (_, entry) => (entry.word += 'ish'),
  'a title': (_, entry) => (entry.title += ' again'),
  'a fact': (state) => state.fact++,
  'a price': (state) => state.price++,
  'a picture': (state) => state.picture++,
  'a rename': (_, entry) => (entry.name += '-moved'),
  'a deletion': (state, entry) => state.entries.splice(state.entries.indexOf(entry), 1),
  'a draft': (_, entry) => (entry.draft = !entry.draft),
  'a translation': (_, entry) => (entry.isTranslated = !entry.isTranslated),
  'a day passing': (state) => state.day++,
};

const state = startingState();
const project = makeProject(filesOf(state));

function edit(name, at) {
  const removed = Object.keys(filesOf(state)).map((file) => [file, null]);
  EDITS[name](state, state.entries[at % state.entries.length]);
  writeFiles(project, { ...Object.fromEntries(removed), ...filesOf(state) });
}

async function build(into, describe = hashOfFile) {
  expect(await buildSite(into, SETTINGS, { now: dayOf(state.day) })).toBe(true);
  return Object.fromEntries(
    filesBelow(into.dist).map((file) => [relative(into.dist, file).replaceAll('\\', '/'), describe(file)]),
  );
}

const writtenAt = (file) => statSync(file).mtimeMs;
const changes = (before, after) =>
  Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);

beforeAll(() => {
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  return build(project).then(() => undefined);
}, 240_000);

test("a word in an article writes that article's files and the feed again, and nothing else that is served", async () => {
  const before = await build(project, writtenAt);
  edit('a word', 3);
  const written = changes(before, await build(project, writtenAt));
  expect(written.filter((name) => /^client\/.*(?<!\.br)$/.test(name))).toEqual([
    'client/articles/entry-3.html',
    'client/articles/entry-3.page.json',
    'client/rss.xml',
  ]);
  expect(readFileSync(join(project.dist, 'client/articles/entry-3.html'), 'utf8')).toContain('firstish');
});

test('a new title draws one social card again', async () => {
  const before = await build(project, writtenAt);
  edit('a title', 3);
  const written = changes(before, await build(project, writtenAt));
  expect(written.filter((name) => name.endsWith('.jpg'))).toEqual(['client/cards/articles/entry-3.jpg']);
});

test('after random edits, a build gives the same files as one from nothing', async () => {
  const names = Object.keys(EDITS);
  const round = fc.tuple(
    fc.shuffledSubarray(names, { minLength: names.length }),
    fc.array(fc.nat(1000), { minLength: names.length, maxLength: names.length }),
  );
  // Each kind of edit by itself, so that none hides another. Then all of them in threes.
  for (const [index, [order, places]] of fc.sample(round, { seed: 11, numRuns: 2 }).entries()) {
    const together = [1, 3][index];
    for (let from = 0; from < order.length; from += together) {
      const edits = order.slice(from, from + together);
      edits.forEach((name, at) => edit(name, places[from + at]));
      const { dist, cache } = makeProject();
      const [incremental, cold] = [await build(project), await build({ ...project, dist, cache })];
      expect(incremental, `after ${edits.join(', ')}`).toEqual(cold);
    }
  }
}, 240_000);
