import { expect, test } from 'vitest';
import {
  article,
  ARTICLE,
  BODY,
  errorsOf,
  expectError,
  load,
  product,
  PRODUCT,
  siteWith,
  warningsOf,
} from './support.ts';

const statusOf = async (fields, options) =>
  (await siteWith({ [ARTICLE]: article(fields) }, options)).pages.find(({ file }) => file === ARTICLE)
    ?.status;

test.each([
  ['draft: yes', 'draft'],
  ['DRAFT: true', 'draft'],
  ['date: 2999-01-01', 'scheduled'],
])('with %j an article is only in the preview', async (fields, status) => {
  expect(await statusOf(fields, { preview: true })).toBe(status);
  const site = await siteWith({
    [ARTICLE]: article(`${fields}\ntitle: Secret\naliases: /Secret`, 'Secret words.'),
  });
  expect(JSON.stringify(site)).not.toContain('Secret');
});

test("the site's time zone decides which day it is", async () => {
  expect(await statusOf('date: 2025-06-02', { now: new Date('2025-06-02T02:00+05:30') })).toBe('published');
  expect(await statusOf('date: 2025-06-02', { now: new Date('2025-06-01T23:59+05:30') })).toBeUndefined();
});

test('a draft is still checked', async () => {
  await expectError({ [ARTICLE]: article('draft: true', '[a](/nope)') }, '10:5', '"/nope"');
});

test.each([
  ['draft: true', 'is a draft'],
  ['date: 2999-01-01', 'not published until 2999-01-01'],
])('a published page cannot link to one with %j, in the preview either', async (fields, words) => {
  const files = { [ARTICLE]: article(fields), [PRODUCT]: product('', '[a](/articles/new)') };
  await expectError(files, `${BODY}:5`, words);
  expect(await errorsOf(files, { preview: true })).toEqual(await errorsOf(files));
});

test('drafts may link to each other', async () => {
  const { problems } = await load({
    [ARTICLE]: article('draft: true', '[a](/new)'),
    [PRODUCT]: product('draft: true', '[a](/articles/new)'),
  });
  expect(problems).toEqual([]);
});

test('a scheduled article is warned of a link that will not work on its day', async () => {
  const linking = (date) => ({
    [ARTICLE]: article(`date: ${date}`, '[a](./later.mdx)'),
    'content/articles/later.mdx': article('date: 2999-01-02'),
  });
  const now = new Date('2998-12-01');
  expect((await warningsOf(linking('2999-01-01'), { now })).map(({ file }) => file)).toEqual([ARTICLE]);
  expect((await load(linking('2999-01-02'), { now })).problems).toEqual([]);
});
