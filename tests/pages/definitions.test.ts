// A block and a collection that say nothing special, added as a line in all.ts would add them.
import { expect, test, vi } from 'vitest';
import { brochureParts } from '../../src/build/output/brochure/content.ts';
import { llmsTextOf } from '../../src/build/output/llms.ts';
import { passagesOf } from '../../src/build/output/passages.ts';
import { loadSite } from '../../src/load/load.ts';
import { pageView } from '../../src/model/views/page.ts';
import { mdx, page } from '../support/pages.ts';
import { fixtureText, makeProject, makeSite } from '../support/project.ts';

vi.mock('../../src/model/collections/all.ts', async (original) => {
  const { defineCollection } = await import('../../src/model/collections/define.ts');
  const { landingFields } = await import('../../src/model/collections/common.ts');
  const { day } = await import('../../src/model/fields.ts');
  const fields = { ...landingFields, date: day('When it is held.') };
  return {
    ...(await original()),
    fairs: defineCollection({ name: 'fairs', noun: 'fair', prefix: '/fairs', fields }),
  };
});

vi.mock('../../src/blocks/all.ts', async (original) => {
  const { defineBlock } = await import('../../src/blocks/define.ts');
  const { link, text } = await import('../../src/model/fields.ts');
  const Stall = defineBlock({
    description: 'A stall.',
    size: 'block',
    holds: 'content',
    props: { href: link('Its page.'), name: text('Its name.'), hall: text('Its hall.') },
    example: '<Stall />',
    data: () => ({ wares: [{ name: 'Ledgers', count: 12, link: '/about', icon: { iconName: 'book' } }] }),
  });
  return { ...(await original()), Stall };
});

const INTERFACE = 'content/data/interface.yaml';
const withWords = (key: string) => ({
  [INTERFACE]: `${fixtureText(INTERFACE)}\ncollections:\n  ${key}:\n    parent: { label: Our fairs, link: /about }\n`,
});
const FAIR = { 'content/fairs/pune.mdx': page('Pune fair', 'Come along.', { date: '2999-01-01' }) };
const at = (site, address: string) => site.pages.find((one) => one.address === address);

async function readingOf(body: string, files = {}) {
  const site = await makeSite({ ...files, 'content/pages/shown.mdx': page('Shown', body) });
  const passages = passagesOf(site).filter(({ url, kind }) => url.startsWith('/shown') && kind !== 'opening');
  return {
    found: passages.map(({ url, text }) => [url, text]),
    printed: brochureParts(at(site, '/shown'), site),
  };
}

test('a new block is searched and printed: its text props, what it holds and the words of its data', async () => {
  const { found, printed } = await readingOf(
    '## Stalls\n\n<Stall href="/about" name="Paper" hall="Hall 2">By the door.</Stall>',
  );
  expect(found).toEqual([
    ['/shown#stalls', 'Paper · Hall 2: By the door.'],
    ['/shown#stalls', 'Ledgers · 12'],
  ]);
  expect(printed.slice(1)).toEqual([
    { kind: 'subheading', text: 'Paper' },
    { kind: 'paragraph', text: 'Hall 2' },
    { kind: 'paragraph', text: 'By the door.' },
    { kind: 'rows', items: [{ title: '', text: 'Ledgers · 12' }] },
  ]);
});

test('a sentence with a link in it is printed whole', async () => {
  const { printed } = await readingOf('<Fold title="Where?">See [us](/about), today.</Fold>');
  expect(printed.at(-1).text).toBe('See us, today.');
});

test('a printed detail keeps the colon after its label', async () => {
  const { printed } = await readingOf('<ContactDetails />');
  expect(printed[0].items[0].text).toMatch(/^\w+: \S+@/);
});

test('a new collection is listed in print, and its pages speak for themselves in search', async () => {
  const { found, printed } = await readingOf('<Listing of="fairs" />', FAIR);
  expect(found).toEqual([]);
  expect(printed).toMatchObject([{ kind: 'rows', items: [{ title: 'Pune fair' }] }]);
});

test('a field called date holds no page back unless the definition says so', async () => {
  const site = await makeSite(FAIR);
  expect(pageView(at(site, '/fairs/pune'), site)).toMatchObject({ label: 'Fair', heading: 'Pune fair' });
  expect(passagesOf(site)).toContainEqual(
    expect.objectContaining({ url: '/fairs/pune', text: 'Come along.' }),
  );
});

test('a new collection takes its shared words from interface.yaml', async () => {
  const site = await makeSite({ ...FAIR, ...withWords('fairs') });
  expect(pageView(at(site, '/fairs/pune'), site).parent).toEqual({ label: 'Our fairs', link: '/about' });
  expect(llmsTextOf(site, 'https://example.com')).toContain('## Our fairs\n\n- [Pune fair]');
});

test.each(['fair', 'products'])('shared words under "%s" are refused at their line', async (key) => {
  const files = withWords(key);
  const { problems } = await loadSite(makeProject(files));
  expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
    {
      file: INTERFACE,
      line: files[INTERFACE].split('\n').length - 2,
      hint: expect.stringContaining('fairs'),
    },
  ]);
});

test('an answer that shows the questions is refused at its line', async () => {
  const file = 'content/faq/loop.mdx';
  const { problems } = await loadSite(
    makeProject({ [file]: mdx({ question: 'More?', category: 'ai' }, '<Faq />') }),
  );
  expect(problems).toContainEqual(expect.objectContaining({ file, line: 6, severity: 'error' }));
});
