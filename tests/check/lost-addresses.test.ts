import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { checkProject } from '../../src/load/check/run.ts';
import { loadSite } from '../../src/load/load.ts';
import { makeProject, writeFiles } from '../support/project.ts';
import { article, ARTICLE, product, PRODUCT } from './support.ts';

const RENAMED = 'content/products/renamed.mdx';
const PUBLISHED = product('aliases: [/older]');

function repository(files = { [PRODUCT]: PUBLISHED }) {
  const project = makeProject(files);
  const identity = [
    '-c',
    'user.name=Writer',
    '-c',
    'user.email=writer@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: project.root, stdio: 'pipe' });
  const commit = (changes = {}) => {
    writeFiles(project, changes);
    git('add', 'content');
    git('commit', '-m', 'Edit');
  };
  git('init', '-b', 'main');
  commit();
  const lost = async (changes = {}, options = {}) => {
    writeFiles(project, changes);
    const { problems } = await checkProject(project, options);
    return problems.map(({ file, line, message, hint }) => `${file}:${line} ${message} ${hint}`);
  };
  return { project, git, commit, lost };
}

test('a page removed on main, even uncommitted, fails the check but not the build', async () => {
  const { project, lost } = repository();
  expect(await lost({ [PRODUCT]: null })).toEqual([
    expect.stringMatching(
      /\/new is published on main.*"aliases: \[\/new, \/older\]".*"- \/new" to content\/data\/retired.yaml/,
    ),
    expect.stringContaining('/older is published on main'),
  ]);
  expect((await loadSite(project)).problems).toEqual([]);
  expect(await lost({ 'content/data/retired.yaml': '- /new\n- /Older/\n' })).toEqual([]);
});

test('a page renamed on a branch is told which line to add, and passes with it', async () => {
  const { git, commit, lost } = repository();
  git('switch', '-c', 'edit');
  commit({ [PRODUCT]: null, [RENAMED]: PUBLISHED });
  expect(await lost()).toEqual([
    expect.stringMatching(/^content\/products\/renamed.mdx:2 \/new is .*"aliases: \[\/older, \/new\]"/),
  ]);
  expect(await lost({ [RENAMED]: product('aliases: [/older, /new]') })).toEqual([]);
});

test.each([
  ['a new slug', product('aliases: [/older]\nslug: moved'), [/\/new is published/]],
  ['a removed alias', product(), [/\/older is published.*Add this line.*"aliases: \[\/older\]"/]],
  [
    'a page made a draft',
    product('draft: true\naliases: [/older]'),
    [/:2 \/new .*takes the page off/, /:2 \/older/],
  ],
  ['a change of capitals', product('aliases: [/older]\nslug: New'), []],
  ['a slip in the fields', product('aliases: [/older'), [/closing bracket/]],
])('%s is judged by what visitors would find', async (_, text, expected) => {
  expect(await repository().lost({ [PRODUCT]: text })).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});

test('what was never public may go', async () => {
  const { lost } = repository({ [PRODUCT]: product('draft: true'), [ARTICLE]: article('date: 2999-01-01') });
  expect(await lost({ [PRODUCT]: null, [ARTICLE]: null })).toEqual([]);
});

test('a page added to the base after the branch set off is not missing from the branch', async () => {
  const { git, commit, lost } = repository({});
  git('branch', 'edit');
  commit({ [PRODUCT]: PUBLISHED });
  git('switch', 'edit');
  expect(await lost()).toEqual([]);
});

test("the base is --base, else the pull request's, else origin/main, else main", async () => {
  const { project, git, commit, lost } = repository({ [PRODUCT]: product() });
  git('branch', 'release');
  commit({ [PRODUCT]: null });
  expect(await lost()).toEqual([]);
  expect(await lost({}, { base: 'release' })).toEqual([expect.stringContaining('published on release')]);
  expect(await lost({}, { pullRequestBase: 'release' })).toEqual([
    expect.stringContaining('published on release'),
  ]);
  git('update-ref', 'refs/remotes/origin/main', 'release');
  expect(await lost()).toEqual([expect.stringContaining('published on origin/main')]);

  await expect(checkProject(project, { base: 'nope' })).rejects.toThrow('no branch or commit called "nope"');
  expect((await checkProject(project, { pullRequestBase: 'nope' })).notes).toEqual([
    expect.stringContaining('nope has not been fetched'),
  ]);
});

test.each([
  [
    'renamed',
    '/New#top',
    { [RENAMED]: PUBLISHED },
    /moved to \/renamed\. Add \/new to the "aliases" in .*renamed/,
  ],
  ['renamed', '../products/new.mdx', { [RENAMED]: PUBLISHED }, /moved to \/renamed\. Link to that address/],
  ['removed', '/new', {}, /has been removed/],
  ['removed', '/older', {}, /has been removed/],
])(
  'when a page is %s, a link to %s is told so, in the check and the preview',
  async (_, link, added, hint) => {
    const { project, lost } = repository({
      [PRODUCT]: PUBLISHED,
      [ARTICLE]: article(
        'title: Another\nexcerpt: An article with a link in it, and with nothing else in common with the product.',
        `See [it](${link}).`,
      ),
    });
    const checked = (await lost({ [PRODUCT]: null, ...added })).filter((line) => line.startsWith(ARTICLE));
    const previewed = (await loadSite(project, { preview: true })).problems.filter(
      ({ file }) => file === ARTICLE,
    );
    expect(checked).toEqual([expect.stringMatching(hint)]);
    expect(previewed.map((problem) => problem.hint)).toEqual([expect.stringMatching(hint)]);
  },
);
