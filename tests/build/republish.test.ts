// One site, built twice, with a bad day in between.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { filesBelow, hashOfFile } from '../../src/load/cache.ts';
import { isBuiltFrom, markBuilt } from '../../src/build/fingerprint.ts';
import { keepScripts } from '../../src/build/output/keep-scripts.ts';
import { firstLoadScripts } from '../../src/build/output/script-budget.ts';
import { codeRoot } from '../../src/load/project.ts';
import { article, mdx, page } from '../support/pages.ts';
import { plain } from '../support/pictures.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';
import { build, start } from '../support/scripts.ts';

const HOUR = 3_600_000;
/** In everything that the second build takes back. */
const SECRET = 'retracted';
const withdrawn = (fields) => ({
  [`content/articles/${SECRET}.mdx`]: article(SECRET, SECRET, fields),
  [`content/industries/${SECRET}.mdx`]: page(SECRET, SECRET, fields),
  [`content/faq/${SECRET}.mdx`]: mdx({ question: `${SECRET}?`, category: 'ai', ...fields }, SECRET),
});
const project = makeProject({
  ...withdrawn({}),
  'content/pages/all.mdx': page('All', '<Advisor />\n\n<ArticleList />\n\n<Faq />\n\n<IndustryRows />'),
  'content/pages/edited.mdx': page('Edited', `A ${SECRET} sentence.`),
  'content/pages/stores.mdx': page('Stores', '![The stores](./stores.png)'),
  'content/pages/stores.png': await plain('teal').png().toBuffer(),
  // As Notepad saves it.
  'public/_headers': '\uFEFF/*\r\n  X-Robots-Tag: noai\r\n',
});
const client = join(project.dist, 'client');
const first = join(project.root, 'first');
const scratchOf = (pid) => join(codeRoot, '.cache', `build-${pid}`);
const read = (...path) => readFileSync(join(...path), 'utf8');
const namesIn = (folder) => filesBelow(folder).map((file) => relative(folder, file).replaceAll('\\', '/'));
const holding = (folder, text) => namesIn(folder).filter((name) => read(folder, name).includes(text));
const killed = spawnSync(process.execPath, ['--version']).pid;

beforeAll(async () => {
  await build(project);
  cpSync(client, first, { recursive: true });
  filesBelow(project.cache)
    .filter((file) => /\.(avif|webp|jpg)$/.test(file))
    .forEach((file, index) => truncateSync(file, index % 2 === 0 ? 0 : statSync(file).size >> 1));
  mkdirSync(scratchOf(killed));
  writeFiles(project, {
    ...withdrawn({ draft: true }),
    'content/pages/edited.mdx': page('Edited'),
    // It is in the shell, which every other script names.
    'content/site.yaml': fixtureText('content/site.yaml').replace('8am', '9am'),
  });
  await build(project);
}, 240_000);

describe('a tab that was open before the publish', () => {
  const scriptsIn = (folder) => namesIn(folder).filter((name) => name.endsWith('.js'));

  test('can still load every script that has nothing withdrawn in it', () => {
    const gone = scriptsIn(first).filter((name) => !existsSync(join(client, name)));
    expect(gone.filter((name) => !read(first, name).includes(SECRET))).toEqual([]);
    const [entryOfFirst, entryOfSecond] = [first, client].map(
      (folder) => firstLoadScripts(read(folder, 'about.html'))[0],
    );
    expect(entryOfSecond).not.toBe(entryOfFirst);
  });

  test('finds nothing of a withdrawn page or question, nor a sentence that was taken out', () => {
    expect(holding(first, SECRET).filter((name) => name.endsWith('.js')).length).toBeGreaterThan(5);
    expect(holding(project.dist, SECRET)).toEqual([]);
  });

  test("keeps a page's scripts for an hour, and those that load on first use for a week", async () => {
    const record = JSON.parse(read(project.dist, 'scripts.json'));
    const files = Object.fromEntries(Object.entries(record.files).filter(([, { until }]) => !until));
    async function keptAfter(hours) {
      const { root } = makeProject();
      await keepScripts(project.dist, root, { ...record, files }, Date.now() + hours * HOUR);
      return join(root, 'client');
    }
    const [atOnce, nextDay, nextWeek] = await Promise.all([0, 24, 7 * 24].map(keptAfter));
    expect(holding(atOnce, 'We have delivered')).toHaveLength(1);
    expect(holding(nextDay, 'We have delivered')).toEqual([]);
    expect(holding(nextDay, '/api/search')).not.toEqual([]);
    expect(namesIn(nextWeek)).toEqual([]);
  });
});

test('emptied and truncated files in the cache are made again, not published', () => {
  const pictures = namesIn(first).filter(
    (name) => /^(assets\/images|cards)\//.test(name) && !name.includes(SECRET),
  );
  const hashes = (folder) => pictures.map((name) => [name, hashOfFile(join(folder, name))]);
  expect(pictures.join()).toMatch(/\.avif.*\.webp.*\.jpg/);
  expect(hashes(client)).toEqual(hashes(first));
});

test("the owner's headers are merged, however they were saved", () => {
  expect(read(client, '_headers')).toMatch(/^\/\*\n( {2}.*\n)+ {2}X-Robots-Tag: noai\n\/assets\/\*\n.*\n$/);
});

test('a build that has lost a file, or part of one, is not up to date', () => {
  const damaged = makeProject({ 'dist/client/a.js': 'whole', 'dist/client/b.js': 'whole' });
  for (const damage of [truncateSync, rmSync]) {
    markBuilt(damaged.dist, 'inputs');
    expect([isBuiltFrom(damaged.dist, 'inputs'), isBuiltFrom(damaged.dist, 'others')]).toEqual([true, false]);
    damage(join(damaged.dist, 'client/a.js'));
    expect(isBuiltFrom(damaged.dist, 'inputs')).toBe(false);
  }
});

describe("a build's scratch folder", () => {
  test('is removed by the next build, if it was killed outright', () => {
    expect(existsSync(scratchOf(killed))).toBe(false);
  });

  test.skipIf(process.platform === 'win32')('is removed at once, if it is told to stop', async () => {
    const { child, stop } = start(project.root, 'build', []);
    await vi.waitFor(() => statSync(scratchOf(child.pid)), 25_000);
    expect((await stop('SIGINT')).status).toBe(130);
    expect(existsSync(scratchOf(child.pid))).toBe(false);
    expect(existsSync(join(client, 'index.html'))).toBe(true);
  });
});
