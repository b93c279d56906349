// What the editor's server does with translations.
import { expect, test } from 'vitest';
import { planRemoval, planRename } from '../../src/editing/addresses.ts';
import { catalogOf } from '../../src/editing/catalog.ts';
import { addressShowing } from '../../src/editing/preview/draw.ts';
import { locate } from '../../src/editing/preview/locate.ts';
import { createReader } from '../../src/editing/preview/reader.ts';
import { isTranslatable } from '../../src/editing/translations/original.ts';
import { findBase } from '../../src/load/git.ts';
import { isError } from '../../src/load/problems.ts';
import { overlay } from '../../src/load/sources/overlay.ts';
import { commitAsMain } from '../support/git.ts';
import { MARATHI, markedCurrent } from '../support/marathi.ts';
import { page } from '../support/pages.ts';
import { fixtureText, makeProject } from '../support/project.ts';

const [NOTES, NOTES_MR] = ['content/pages/notes.mdx', 'content/pages/notes.mr.mdx'];
const BLOCKS = '<Section id="plans">\n  <PricingPlans />\n  <Faq />\n</Section>';
const project = makeProject(
  await markedCurrent({
    ...MARATHI,
    [NOTES]: page('Notes', `We count.\n\nNot translated yet.\n\n${BLOCKS}`),
    [NOTES_MR]: `---\ntitle: नोंदी\n---\n\nआम्ही मोजतो.\n\nNot translated yet.\n\n${BLOCKS}\n`,
    'content/data/pricing.mr.yaml': '{}\n',
  }),
);
commitAsMain(project);
const reader = createReader(project, { SITE_URL: 'https://example.com' });
const { survey, drawable } = await reader.read(project.source);

async function siteAfter(writes) {
  const after = await reader.read(overlay(project.source, writes), findBase(project.root));
  expect(after.problems.filter(isError)).toEqual([]);
  return after.drawable.site;
}

test('a translation is listed under its original, which makes it stale by changing', async () => {
  const listed = (from) => catalogOf(from).files.filter(({ file }) => file.includes('notes'));
  const translation = { file: NOTES_MR, title: 'नोंदी', address: '/mr/notes', isStale: false };
  expect(listed(survey)).toMatchObject([{ file: NOTES, translations: [translation] }]);
  const changed = await reader.survey(overlay(project.source, { [NOTES]: page('Notes', 'Other words.') }));
  expect(listed(changed)[0].translations[0].isStale).toBe(true);
});

test('a site with one language offers no translation', async () => {
  const alone = await reader.survey(
    overlay(project.source, { 'content/site.yaml': fixtureText('content/site.yaml') }),
  );
  expect([survey, alone].map((one) => isTranslatable(NOTES, one))).toEqual([true, false]);
  expect(catalogOf(alone).files.filter(({ translations }) => translations)).toEqual([]);
});

test('translations are renamed and removed with their original, and never renamed alone', async () => {
  expect((await siteAfter(planRename(survey, NOTES, 'diary').writes)).redirects).toMatchObject({
    '/notes': '/diary',
    '/mr/notes': '/mr/diary',
  });
  expect((await siteAfter(planRemoval(survey, NOTES, '/about'))).redirects['/mr/notes']).toBe('/mr/about');
  expect(() => planRename(survey, NOTES_MR, 'diary')).toThrow('takes its address from its original');
});

test('a translation that is removed alone has its address retired', async () => {
  expect((await siteAfter(planRemoval(survey, NOTES_MR))).data.retired).toEqual(['/mr/notes']);
});

test('a translation that is no page is shown on a page in its language', () => {
  const files = ['content/faq/cost.mr.mdx', 'content/data/pricing.mr.yaml', 'content/data/facts.mr.yaml'];
  expect(files.map((file) => addressShowing(file, survey, drawable.site))).toEqual([
    '/mr/notes',
    '/mr/notes',
    '/mr',
  ]);
});

test('pressed words lead to the file of their language, and what is shared to the original', () => {
  const press = (file, words, more = {}) =>
    locate(survey, file, { words, offset: 0, before: '', after: '', ids: [], ...more });
  expect(press(NOTES_MR, 'खर्च किती येतो?').file).toBe('content/faq/cost.mr.mdx');
  expect([NOTES, NOTES_MR].map((file) => press(file, 'Not translated yet.').file)).toEqual([NOTES, NOTES_MR]);
  expect(press(NOTES_MR, 'For a first routine job.')).toMatchObject({
    file: 'content/data/pricing.mr.yaml',
    path: ['plans', 0, expect.any(String)],
  });
  const near = { offset: 2, before: 'Starter For a first routine job.' };
  expect(press(NOTES_MR, '$299', near).file).toBe('content/data/pricing.yaml');
});
