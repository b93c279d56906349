import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesBelow, hashOf } from '../../src/load/cache.ts';
import { optimiseImage } from '../../src/build/pictures/images.ts';
import { article, mdx, page } from '../support/pages.ts';
import { phonePhoto, plain, svg } from '../support/pictures.ts';
import { makeProject, writeFiles } from '../support/project.ts';
import { build, run } from '../support/scripts.ts';

const png = (colour) => plain(colour).png().toBuffer();
const STUDY = {
  category: 'ai',
  client: 'A mill',
  technologies: ['Python'],
  results: [{ value: '3', label: 'shifts' }],
};
/** In the name, title and text of everything that is held back. */
const SECRET = 'embargo7';
const heldBack = {
  aliases: [`/old-${SECRET}`],
  tags: [SECRET],
  featured: true,
  image: `./${SECRET}-1.png`,
  imageAlt: SECRET,
};
const HELD_PICTURES = [1, 2, 3].map((number) => `content/articles/${SECRET}-${number}.png`);

const project = makeProject({
  'content/pages/all.mdx': page(
    'All',
    ['IndustryRows', 'ProductCards', 'ServiceRows', 'CaseStudyCards', 'ArticleList', 'Faq', 'Team']
      .map((name) => `<${name} />`)
      .join('\n\n'),
  ),
  'content/industries/sugar.mdx': page('Sugar mills'),
  'content/products/weighbridge.mdx': page('Weighbridge reader'),
  'content/services/audit.mdx': page('Stock audit'),
  'content/case-studies/mill.mdx': page('A mill at night', undefined, {
    ...STUDY,
    image: './mill.png',
    imageAlt: 'The mill',
  }),
  'content/case-studies/mill.png': await png('olive'),
  'content/faq/hours.mdx': mdx(
    { question: 'When are you open?', category: 'ai' },
    'From eight, as ![the sign](./sign.png) says.',
  ),
  'content/faq/sign.png': await png('orange'),
  'content/data/team.yaml':
    '- role: Founder\n  superpower: Ledgers\n  bio: Keeps the books.\n  image: ./founder.png\n',
  'content/data/founder.png': await png('brown'),

  'content/articles/visit.mdx': article(
    'A visit to the stores',
    [
      '![Markdown](./IMG_1.JPG)',
      '![Spaces](<./Screen Shot (2).png>)',
      '![Encoded](./Screen%20Shot%20(2).png)',
      '![Reference][plan]\n\n[plan]: ./IMG_1.JPG',
      '![Public](/shared.png)',
      '![Vector](./plan.svg)',
      '<Image src="./Screen Shot (2).png" alt="Prop" />',
    ].join('\n\n'),
    { image: './IMG_1.JPG', imageAlt: 'Frontmatter' },
  ),
  'content/articles/IMG_1.JPG': await phonePhoto(400, 600),
  'content/articles/Screen Shot (2).png': await png('teal'),
  'content/articles/plan.svg': svg(),
  'public/shared.png': await png('navy'),

  [`content/articles/${SECRET}-draft.mdx`]: article(SECRET, `![${SECRET}](./${SECRET}-2.png)`, {
    ...heldBack,
    draft: true,
  }),
  [`content/articles/${SECRET}-future.mdx`]: article(
    `${SECRET} later`,
    `<Image src="./${SECRET}-3.png" alt="${SECRET}" />`,
    { ...heldBack, aliases: [], date: '2999-01-01' },
  ),
  ...Object.fromEntries(
    ['pages', 'products', 'services', 'claims', 'industries'].map((folder) => [
      `content/${folder}/${SECRET}-${folder}.mdx`,
      page(SECRET, SECRET, { draft: true }),
    ]),
  ),
  [`content/case-studies/${SECRET}.mdx`]: page(SECRET, SECRET, { ...STUDY, draft: true }),
  [`content/faq/${SECRET}.mdx`]: mdx({ question: `${SECRET}?`, category: 'ai', draft: true }, SECRET),
  [HELD_PICTURES[0]]: await png('red'),
  [HELD_PICTURES[1]]: await png('lime'),
  [HELD_PICTURES[2]]: await png('yellow'),
});

const built = () =>
  new Map(filesBelow(project.dist).map((path) => [relative(project.dist, path), readFileSync(path)]));
const html = (name) => readFileSync(join(project.dist, 'client', `${name}.html`), 'utf8');
const filesHolding = (text) =>
  [...built()].filter(([name, bytes]) => name.includes(text) || bytes.includes(text)).map(([name]) => name);
const heldVariants = new Set<string>();

beforeAll(async () => {
  // As after a preview, which leaves the pictures of drafts in the cache.
  for (const file of HELD_PICTURES) await optimiseImage(project, file, heldVariants);
  await build(project);
}, 180_000);

describe('a new file', () => {
  test.each([
    ['/industries/sugar', 'Sugar mills'],
    ['/weighbridge', 'Weighbridge reader'],
    ['/audit', 'Stock audit'],
    ['/case-studies/mill', 'A mill at night'],
    ['/articles/visit', 'A visit to the stores'],
  ])('is published at %s and joins its listing', (address, title) => {
    expect(html(address)).toContain(`<title>${title} |`);
    expect(html('all')).toMatch(new RegExp(`<a[^>]* href="${address}"[^>]*>${title}`));
  });

  test('in faq/ joins the questions', () => {
    expect(html('all')).toMatch(/When are you open\?.*From eight/s);
  });
});

describe('drafts and future articles', () => {
  test('are in no file under dist/', () => {
    expect(filesHolding('Weighbridge reader')).toEqual(
      expect.arrayContaining(['manifest.json', expect.stringMatching(/\.page\.json$/)]),
    );
    expect(filesHolding(SECRET)).toEqual([]);
  });

  test('leave no picture there, original or converted', () => {
    expect(heldVariants.size).toBeGreaterThan(0);
    expect([...heldVariants].flatMap(filesHolding)).toEqual([]);
    expect(
      HELD_PICTURES.flatMap((file) =>
        [...built().values()].filter((bytes) => bytes.includes(readFileSync(join(project.root, file)))),
      ),
    ).toEqual([]);
  });
});

describe('pictures', () => {
  const pictures = (name) => html(name).match(/<picture.*?<\/picture>/g) ?? [];

  test.each([
    ['Markdown', 400, 600, 'lazy'],
    ['Reference', 400, 600, 'lazy'],
    ['Spaces', 300, 200, 'lazy'],
    ['Encoded', 300, 200, 'lazy'],
    ['Public', 300, 200, 'lazy'],
    ['Prop', 300, 200, 'lazy'],
    ['Frontmatter', 400, 600, 'eager'],
  ])('%s gives AVIF and WebP with dimensions', (alt, width, height, loading) => {
    const picture = pictures('articles/visit').find((markup) => markup.includes(`alt="${alt}"`));
    expect(picture).toMatch(/image\/avif.* 240w, .*image\/webp/);
    expect(picture).toContain(`width="${width}" height="${height}"`);
    expect(picture).toContain(`loading="${loading}"`);
  });

  test('every file that a page names is shipped, for cards, answers and the team too', async () => {
    const shipped = [...built().keys()].map((name) => basename(name));
    for (const file of ['case-studies/mill.png', 'faq/sign.png', 'data/founder.png', 'articles/IMG_1.JPG']) {
      expect(html('all')).toContain((await optimiseImage(project, `content/${file}`, new Set())).src);
    }
    const named = (html('all') + html('articles/visit')).match(/(?<=\/assets\/images\/)[\w.-]+/g);
    expect(named).toContainEqual(expect.stringMatching(/\.svg$/));
    expect(shipped).toEqual(expect.arrayContaining(named));
  });

  test("a phone's metadata is in no file", () => {
    expect(filesHolding('Pocketphone')).toEqual([]);
  });
});

test('the gallery is not in the build', () => {
  expect(filesHolding('specimen-grid')).toEqual([]);
  expect([...built().keys()].filter((name) => name.includes('_blocks'))).toEqual([]);
});

test('invalid content fails the build, with every problem, and leaves the last good build', async () => {
  const state = () => [...built()].map(([name, bytes]) => [name, hashOf(bytes)]);
  const before = state();
  writeFiles(project, {
    'content/pages/one.mdx': page('One', '[Gone](/nowhere)'),
    'content/pages/two.mdx': page('Two', '<Calout>Hello</Calout>'),
  });
  const { status, output } = await run(project, 'build');
  expect(status).toBe(1);
  expect(output).toMatch(/one\.mdx:6:8 error.*two\.mdx:6:1 error/s);
  expect(state()).toEqual(before);
});
