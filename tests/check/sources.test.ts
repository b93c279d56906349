import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadSite } from '../../src/load/load.ts';
import { projectAt } from '../../src/load/project.ts';
import { commitSource } from '../../src/load/sources/commit.ts';
import { overlay } from '../../src/load/sources/overlay.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';
import { article, ARTICLE, PNG, product, PRODUCT, siteWith } from './support.ts';

const FACTS = 'content/data/facts.yaml';
const PICTURE = 'content/articles/चित्र one.png';

const START = {
  [ARTICLE]: article('', '## [[projects]] jobs\n\n![A dot](<./चित्र one.png>) [List](/list.pdf)'),
  [PRODUCT]: product('', '![A dot](/dot.png) We have 15+ projects.'),
  [PICTURE]: PNG,
  'public/dot.png': PNG,
  'public/list.pdf': '%PDF\n\n',
};

/** What each file may become. */
const EDITS = {
  [ARTICLE]: [article('draft: true'), article('', '## Main'), Buffer.from(`\uFEFF${article()}`, 'utf16le')],
  [PRODUCT]: [null, product('', '[[projects]]').replaceAll('\n', '\r\n'), 'x'.repeat(500_001)],
  [PICTURE]: [null, PNG.subarray(0, 40), ''],
  [FACTS]: [null, fixtureText(FACTS).replace('15+', '16+'), fixtureText(FACTS).replace('15+', '17+')],
  'content/products/added/index.md': [product()],
  'content/notes.docx': ['\0'],
  'public/dot.png': [null, 'Not a picture'],
  'public/list.pdf': [null, ''],
};

/** Commits all that the project holds, and gives that commit as a source. */
function committed({ root }, top = root) {
  const git = (...args) =>
    execFileSync('git', args, { cwd: top, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git('init', '--initial-branch', 'work');
  git('add', '--all', '--', ':!.cache');
  git('-c', 'user.name=Writer', '-c', 'user.email=w@example.com', 'commit', '--allow-empty', '-m', 'Edit');
  return commitSource(root, git('rev-parse', 'HEAD').toString().trim());
}

test('the disk, a commit and unsaved files give the same site or the same problems', async () => {
  const [edited, untouched, empty] = [makeProject(START), makeProject(START), makeProject()];
  rmSync(join(empty.root, 'content'), { recursive: true });
  const start = committed(untouched);
  const undo = Object.fromEntries(Object.keys(EDITS).map((file) => [file, start.read(file) ?? null]));
  const [memory, diskMemory] = [new Map(), new Map()];
  const outcomes = new Set();

  const edit = fc.constantFrom(
    ...Object.entries(EDITS).flatMap(([file, options]) => options.map((contents) => [file, contents])),
  );
  for (const edits of fc.sample(fc.array(edit, { maxLength: 3 }), { seed: 7, numRuns: 30 })) {
    const files = Object.fromEntries(edits);
    writeFiles(edited, { ...undo, ...files });
    const expected = await loadSite(edited);
    outcomes.add(Boolean(expected.site));

    for (const source of [committed(edited), overlay(untouched.source, files), overlay(start, files)])
      expect(await loadSite({ ...empty, source })).toEqual(expected);
    expect(await loadSite({ ...empty, source: overlay(start, files), memory })).toEqual(expected);
    expect(await loadSite({ ...edited, memory: diskMemory })).toEqual(expected);
  }
  expect(outcomes).toEqual(new Set([true, false]));
}, 60_000);

test.skipIf(process.platform === 'win32')('a commit follows links as the disk does, from any folder', () => {
  const { root } = makeProject({ 'site/public/a.txt': 'A', 'shared.txt': 'Shared' });
  const project = projectAt(join(root, 'site'));
  const links = { b: 'gone', c: '../../shared.txt', d: '../../content', e: 'a.txt' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(project.root, 'public', name));

  for (const source of [project.source, committed(project, root)]) {
    const texts = source.list('public').map((file) => source.read(file)?.toString());
    expect(texts).toEqual(['A', undefined, 'Shared', undefined, 'A']);
    expect([source.list('content'), source.read('public/none')]).toEqual([[], undefined]);
  }
});

test('an unknown commit is refused', () => {
  const project = makeProject();
  committed(project);
  expect(() => commitSource(project.root, '--all')).toThrow('could not read the files of --all');
});

test('with a memory, a load reads only the changed file and writes nothing', async () => {
  const project = { ...makeProject(START), memory: new Map() };
  const start = committed(project);
  await loadSite({ ...project, source: start });
  rmSync(project.cache, { recursive: true });

  const read = [];
  const typed = overlay(start, { [PRODUCT]: product('title: Typed') });
  const source = { ...typed, read: (file) => (read.push(file), typed.read(file)) };
  const { site } = await loadSite({ ...project, source });
  expect(site.pages.find(({ file }) => file === PRODUCT).fields.title).toBe('Typed');
  expect([read, existsSync(project.cache)]).toEqual([[PRODUCT], false]);
});

test.each([
  ['text', 'In [[City]].', ['city']],
  ['a <Fact>', 'We did <Fact id="projects" /> jobs.', ['projects']],
  ['a prop', '<Section title="In [[city]]">\n\nWords.\n\n</Section>', ['city']],
  ['a link', '[Write](mailto:[[email]])', ['email']],
  ["a picture's words", '![A dot in [[city]]](/dot.png "By [[company]]")', ['city', 'company']],
  ['code', 'Type `[[city]]`.', []],
])('an entry holds the facts of %s in its body, and no others', async (_, body, ids) => {
  const site = await siteWith({ [PRODUCT]: product('title: Call [[phone]]', body), 'public/dot.png': PNG });
  const page = site.pages.find(({ file }) => file === PRODUCT);
  expect(Object.entries(page.facts)).toEqual(ids.map((id) => [id, site.facts[id]]));
});
