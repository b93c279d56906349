import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { filesBelow } from '../../src/load/cache.ts';
import { paletteOf } from '../../src/model/palette.ts';
import { securityHeaders } from '../../src/model/security-headers.ts';
import { CHECKLIST, FIRM, firmFiles, LOGOS, UNLISTED } from '../support/firm.ts';
import { makeProject, writeFiles } from '../support/project.ts';
import { build } from '../support/scripts.ts';

const project = makeProject({ ...firmFiles(), 'public/favicon.svg': readFileSync('public/favicon.svg') });
const client = join(project.dist, 'client');
const read = (file) => readFileSync(join(client, file), 'utf8');
const manifest = () => JSON.parse(readFileSync(join(project.dist, 'manifest.json'), 'utf8'));
const holding = (words) =>
  filesBelow(client)
    .filter((file) => !file.endsWith('.br') && readFileSync(file, 'latin1').includes(words))
    .map((file) => relative(client, file).replace(/\.(html|page\.json)$/, ''));

async function colourAt(file, left, top) {
  const pixel = await sharp(join(client, file))
    .extract({ left, top, width: 1, height: 1 })
    .removeAlpha()
    .raw()
    .toBuffer();
  const [red, green] = pixel;
  return green > red + 40 ? 'green' : red > green + 40 ? 'red' : 'grey';
}

beforeAll(() => build(project), 180_000);

test('an unlisted page is in no file but its own, and tells search engines to stay away', () => {
  expect([...new Set(holding(UNLISTED))]).toEqual(['articles/aside', 'offer', 'thank-you', 'trial']);
  expect(read('sitemap.xml')).not.toMatch(/offer|thank-you|aside|trial/);
  expect(JSON.stringify(manifest().passages)).not.toContain(UNLISTED);
  expect(read('offer.html')).toContain('name="robots" content="noindex"');
  expect(read('about.html')).not.toContain('noindex');
});

test("a form's file is in the build and in nothing that is served", () => {
  expect([...holding(CHECKLIST), ...holding('checklist.pdf')]).toEqual([]);
  expect(readFileSync(join(project.dist, 'downloads/offer'), 'utf8')).toBe(CHECKLIST);
});

test("the brand reaches pages, icons and cards, and none of the sample's red is left", async () => {
  expect(
    Object.values(paletteOf())
      .filter((hex) => hex !== '#ffffff')
      .flatMap(holding),
  ).toEqual([]);
  const about = read('about.html');
  for (const words of ['https://wa.me/919876543210', 'Sahyadri Systems Pvt. Ltd. All', 'content="abc123"'])
    expect(about).toContain(words);
  expect(JSON.parse(read('site.webmanifest')).name).toBe(FIRM);
  expect([
    await colourAt('icon-192.png', 96, 96),
    await colourAt('cards/about.jpg', 990, 4),
    await colourAt('cards/about.jpg', 156, 64),
  ]).toEqual(['green', 'green', 'green']);
});

test('the policy allows the hosts of what is used, and narrows again when it is not', async () => {
  const policy = () => securityHeaders(manifest())['Content-Security-Policy'];
  expect(policy()).toMatch(/script-src[^;]*googletagmanager.*frame-src[^;]*youtube-nocookie/);
  expect(policy()).not.toContain('vimeo');
  const site = firmFiles()['content/site.yaml'].replace(/^(analytics|announcement).*$/gm, '');
  writeFiles(project, {
    'content/site.yaml': site,
    'content/pages/everyday.mdx': null,
    'content/logo.svg': LOGOS.wordmark,
  });
  await build(project);
  expect(policy()).not.toMatch(/https:|frame-src/);
  expect(read('about.html')).not.toMatch(/Consent|data-announcement|googletagmanager/);
  // A wordmark takes the place of the name, and the icon becomes its first letter on the colour.
  expect(read('about.html')).toMatch(RegExp(`data-masthead.*?alt="${FIRM}"[^>]*></picture></a>`));
  expect(await colourAt('icon-192.png', 20, 96)).toBe('green');
}, 60_000);

test('a site with one language has no language menu, and no style or font for another script', () => {
  for (const words of ['<details data-languages', 'data-language-choices', '[data-mark]', 'Devanagari'])
    expect(holding(words), words).toEqual([]);
  expect(filesBelow(client).filter((file) => /deva|optional/.test(relative(client, file)))).toEqual([]);
  expect(read('about.html').match(/(?<=rel="preload" href="\/assets\/static\/)[\w-]+/g)).toEqual([
    'anek-latin-common',
    'martian-mono-common',
  ]);
});
