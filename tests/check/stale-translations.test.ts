import { expect, test } from 'vitest';
import { asAnnotations, asJson, asText } from '../../src/load/check/formats.ts';
import { checkProject } from '../../src/load/check/run.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { commitAsMain } from '../support/git.ts';
import { MARATHI, markedCurrent, speaking } from '../support/marathi.ts';
import { makeProject, writeFiles } from '../support/project.ts';

const [ABOUT, ABOUT_MR] = ['content/pages/about.mdx', 'content/pages/about.mr.mdx'];
const [PRODUCT, FACTS] = ['content/products/support-bots.mdx', 'content/data/facts.yaml'];
const CURRENT = await markedCurrent(MARATHI);

function site({ inGit = true, files = {} } = {}) {
  const project = makeProject({ ...CURRENT, ...files });
  if (inGit) commitAsMain(project);
  const textOf = (file) => project.source.read(file).toString();
  function edit(file, from, to) {
    expect(textOf(file)).toMatch(from);
    writeFiles(project, { [file]: textOf(file).replace(from, to) });
  }
  const problems = async (options) => (await checkProject(project, options)).problems;
  return { project, textOf, edit, problems };
}

test('a change to an original is shown, however many commits ago, until the translation is marked current', async () => {
  const { project, edit, problems } = site();
  edit(ABOUT, 'We have delivered', 'We have finished');
  commitAsMain(project);
  edit(ABOUT_MR, 'टीम', 'आमची टीम');
  commitAsMain(project);
  edit(ABOUT, 'holds to today', 'stands for');

  const report = await checkProject(project, { fix: true });
  expect(report.problems).toMatchObject([
    {
      file: ABOUT_MR,
      line: 2,
      severity: 'warning',
      message: `${ABOUT} has changed since it was translated.`,
      changes: [
        '- … company started and what it holds to today.',
        '+ … company started and what it stands for.',
        '- … id="team" title="The team"> We have delivered [[projects]] projects.',
        '+ … id="team" title="The team"> We have finished [[projects]] projects.',
      ],
    },
  ]);
  for (const shown of [asText(report, false), asJson(report), asAnnotations(report)])
    expect(shown).toContain('We have finished');

  edit(ABOUT_MR, /# Translated from.*/, /"(#.*)"/.exec(report.problems[0].hint)[1]);
  expect(await problems()).toEqual([]);
});

test('the change is found through a rename, and in a data file', async () => {
  const { project, textOf, edit, problems } = site();
  const moved = { 'content/pages/story.mdx': textOf(ABOUT), 'content/pages/story.mr.mdx': textOf(ABOUT_MR) };
  writeFiles(project, { ...moved, [ABOUT]: null, [ABOUT_MR]: null });
  edit('content/pages/story.mdx', 'title: About', 'title: Our story\nslug: about');
  commitAsMain(project);
  edit(FACTS, '24 hours', '24 days');
  expect((await problems()).map(({ changes }) => changes)).toEqual([
    ['- reply-time.value: 24 hours', '+ reply-time.value: 24 days'],
    ['- title: About', '+ title: Our story'],
  ]);
});

test('what is shared, and the layout of the text, can change without making anything stale', async () => {
  const { edit, problems } = site({ inGit: false });
  edit(ABOUT, 'aliases:', '# A note.\nupdated: 2025-01-01\naliases:');
  edit(ABOUT, 'We have delivered', 'We have\n  delivered');
  edit(ABOUT, /\n/g, '\r\n');
  edit(FACTS, '15+', '20+');
  edit('content/data/pricing.yaml', '179', '189');
  edit(PRODUCT, 'It reads your manuals', 'It reads all of your manuals');
  expect(await problems()).toEqual([]);
});

test('without git the warning still comes, and says that it cannot show the change', async () => {
  const { edit, problems } = site({ inGit: false });
  edit(PRODUCT, 'title: Support Bots', 'title: Help Bots');
  expect(await problems()).toMatchObject([
    {
      file: 'content/products/support-bots.mr.mdx',
      hint: expect.stringContaining('compare the two in full'),
    },
  ]);
});

test('a translation that names no version is warned of', async () => {
  const { problems } = site({ inGit: false, files: { [ABOUT_MR]: MARATHI[ABOUT_MR] } });
  expect(await problems()).toMatchObject([
    { file: ABOUT_MR, line: 2, message: expect.stringContaining('which version') },
  ]);
});

test('--translations lists what is stale, in part or missing, in each language', async () => {
  const { project, edit } = site({ inGit: false, files: speaking('mr', 'hi') });
  edit(ABOUT, 'The team', 'The people');
  const report = await checkProject(project, { translations: true });
  const [marathi, hindi] = asText(report, false).split('\n\n').slice(1);
  expect(marathi).toContain(
    'Marathi (mr)\n  Stale, because the original has changed: 1\n    pages/about.mr.mdx\n',
  );
  expect(marathi).toMatch(/data\/interface.mr.yaml, without shell.skip, shell.mainMenu, .* and \d+ more/);
  expect(marathi).toContain('Cards only, so the page is missing: 1\n    products/support-bots.mr.mdx');
  expect(marathi).toMatch(/Missing: \d+\n[^]*data\/calculator.yaml[^]*pages\/contact.mdx/);
  expect(marathi).not.toMatch(/index|cost|facts|synonyms|retired/);
  expect(hindi).toMatch(/^Hindi \(hi\)\n {2}Missing[^]*pages\/index.mdx/);
  expect(JSON.parse(asJson(report)).translations).toContainEqual({
    language: 'mr',
    original: ABOUT,
    file: ABOUT_MR,
    state: 'stale',
  });
});

test('--launch lists what a model has translated', async () => {
  const { edit, problems } = site({ inGit: false });
  edit(
    ABOUT_MR,
    'title:',
    '# Translated by a model. Delete this line once a native speaker has read it.\ntitle:',
  );
  const listed = (await problems({ launch: parseSettings({}) })).filter(({ file }) => file.includes('.mr.'));
  expect(listed).toMatchObject([
    { file: ABOUT_MR, line: 3, severity: 'error', message: expect.stringContaining('native speaker') },
  ]);
});

test('a translated address is kept like any other, until it is retired or its language goes', async () => {
  const { project, problems } = site();
  const errors = async () =>
    (await problems()).filter(({ severity }) => severity === 'error').map(({ message }) => message);
  writeFiles(project, { [ABOUT_MR]: null, 'content/products/support-bots.mr.mdx': null });
  expect(await errors()).toEqual(['/mr/about is published on main, and would now lead nowhere.']);
  writeFiles(project, { 'content/data/retired.yaml': '- /mr/about\n' });
  expect(await errors()).toEqual([]);
  writeFiles(project, { 'content/data/retired.yaml': '[]', ...speaking() });
  expect(await errors()).toEqual([]);
});
