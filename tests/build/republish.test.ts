// One site, built twice, with a bad day in between.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { filesBelow, hashOfFile } from '../../src/load/cache.ts';
import { Dist } from '../../src/build/dist.ts';
import { keepScripts } from '../../src/build/keep-scripts.ts';
import { article, mdx, page } from '../support/pages.ts';
import { plain } from '../support/pictures.ts';
import { makeProject, writeFiles } from '../support/project.ts';
import { build, run, start } from '../support/scripts.ts';

const DAY = 86_400_000;
/** In everything that the second build takes back. No word, as the server holds a dictionary. */
const SECRET = 'retracted7';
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
const scratchOf = (pid) => join(project.cache, `build-${pid}`);
const read = (...path) => readFileSync(join(...path), 'utf8');
const namesIn = (folder) => filesBelow(folder).map((file) => relative(folder, file).replaceAll('\\', '/'));
const holding = (folder, text) => namesIn(folder).filter((name) => read(folder, name).includes(text));
const INSTALLED = 'server/node_modules/package/index';
const killed = spawnSync(process.execPath, ['--version']).pid;

beforeAll(async () => {
  await build(project);
  cpSync(client, first, { recursive: true });
  [...filesBelow(project.cache), ...filesBelow(project.dist)]
    .filter((file) => /\.(avif|webp|jpg|js|js\.br|mjs)$/.test(file))
    .forEach((file, index) => truncateSync(file, index % 2 === 0 ? 0 : statSync(file).size >> 1));
  mkdirSync(scratchOf(killed));
  writeFiles(project, {
    ...withdrawn({ draft: true }),
    'content/pages/edited.mdx': page('Edited'),
    [`dist/${INSTALLED}`]: 'installed',
  });
  await build(project);
}, 240_000);

test('nothing is left of a withdrawn page or question, nor of a sentence that was taken out', () => {
  expect(holding(first, SECRET).filter((name) => name.endsWith('.json')).length).toBeGreaterThan(5);
  expect(holding(project.dist, SECRET)).toEqual([]);
});

test('emptied and truncated files, in the cache or the last build, are made again and not published', () => {
  const files = namesIn(first).filter((name) => /^(assets|cards)\//.test(name) && !name.includes(SECRET));
  const hashes = (folder) => files.map((name) => [name, hashOfFile(join(folder, name))]);
  for (const ending of ['.avif', '.webp', '.jpg', '.js', '.js.br'])
    expect(files.join()).toContain(`${ending},`);
  expect(hashes(client)).toEqual(hashes(first));
});

test('what npm has installed for the server outlasts a build', () => {
  expect(read(project.dist, INSTALLED)).toBe('installed');
});

test('a tab that was open before a change to the code finds its scripts and data for a week', async () => {
  const { root } = makeProject();
  const folderOf = (build) => join(root, `build-${build}`);
  async function publish(build, days, files) {
    const dist = new Dist(folderOf(build), folderOf(build - 1));
    for (const [name, text] of Object.entries({ 'about.html': '', ...files }))
      await dist.put(`client/${name}`, text);
    keepScripts(dist, days * DAY);
    dist.finish();
    return namesIn(join(folderOf(build), 'client'));
  }
  await publish(1, 0, {
    [`${SECRET}.html`]: '',
    'assets/chat.js': 'long enough to compress '.repeat(50),
    'assets/images/shelf.webp': '',
    'site-data/chat.json': '["/about"]',
    'site-data/menus.json': `["/about","/${SECRET}#top"]`,
  });
  const kept = ['about.html', 'assets/chat.js', 'assets/chat.js.br', 'site-data/chat.json'];
  expect(await publish(2, 1, {})).toEqual(kept);
  expect(await publish(3, 7, {})).toEqual(kept);
  expect(await publish(4, 8, {})).toEqual(['about.html']);
});

test("the owner's headers are merged, however they were saved", () => {
  expect(read(client, '_headers')).toMatch(
    /^\/\*\n( {2}.*\n)+ {2}X-Robots-Tag: noai\n\/assets\/\*\n.*\n(\/\S+\n {2}X-Robots-Tag: noindex\n)+$/,
  );
});

test('a build that has lost a file is not up to date', async () => {
  rmSync(join(client, 'about.html'));
  expect((await run(project, 'build', ['--if-changed'])).status).toBe(0);
  expect(read(client, 'about.html')).toContain('We have delivered');
});

describe("a build's scratch folder", () => {
  test('is removed by the next build, if it was killed outright', () => {
    expect(existsSync(scratchOf(killed))).toBe(false);
  });

  test.skipIf(process.platform === 'win32')('is removed at once, if it is told to stop', async () => {
    const { child, stop } = start(project.root, 'build', []);
    await vi.waitFor(() => statSync(scratchOf(child.pid)), { timeout: 25_000, interval: 5 });
    expect((await stop('SIGINT')).status).toBe(130);
    expect(existsSync(scratchOf(child.pid))).toBe(false);
    expect(existsSync(join(client, 'index.html'))).toBe(true);
  });
});
