import { expect, test } from 'vitest';
import { loadSite } from '../../src/load/load.ts';
import { article } from '../support/pages.ts';
import { phonePhoto, plain, svg } from '../support/pictures.ts';
import { makeProject, writeFiles } from '../support/project.ts';

const FILE = 'content/articles/visit.mdx';
const photo = await phonePhoto(200, 300);
const png = await plain('teal').png().toBuffer();
const noisy = await plain('grey')
  .composite([
    {
      input: {
        create: { width: 300, height: 200, channels: 3, background: 'grey', noise: { type: 'gaussian' } },
      },
    },
  ])
  .jpeg()
  .toBuffer();
const heic = Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), Buffer.alloc(200)]);

const problemsOf = async (project) => (await loadSite(project)).problems;
const showing = (typed, fields = {}) => ({ [FILE]: article('A visit', `![The stores](${typed})`, fields) });

test.each([
  ['a photo that was cut short', 'a.jpg', noisy.subarray(0, noisy.length / 2), /damaged/],
  ['a PNG that was cut short', 'a.png', png.subarray(0, png.length / 2), /damaged/],
  ['an SVG that is not closed', 'a.svg', svg().slice(0, -20), /damaged/],
  ['an SVG with a script', 'a.svg', svg('<script>alert(1)</script>'), /script/],
  ['an SVG with a handler after a >', 'a.svg', svg('<circle id=">" onclick="alert(1)"/>'), /script/],
  [
    'an SVG with a script in an entity',
    'a.svg',
    `<!DOCTYPE svg [<!ENTITY a "<script>alert(1)</script>">]>${svg()}`,
    /script/,
  ],
  ['an SVG with a handler', 'a.svg', svg('<circle r="9" onclick="alert(1)"/>'), /script/],
  ['an empty file', 'a.png', '', /not a picture/],
  ["an iPhone's HEIC", 'IMG_1.HEIC', heic, /HEIC.*JPEG/],
  ['a HEIC that was only renamed', 'a.jpg', heic, /HEIC.*JPEG/],
])('%s is refused at the line that uses it', async (_, name, bytes, wording) => {
  const problems = await problemsOf(
    makeProject({ ...showing(`./${name}`), [`content/articles/${name}`]: bytes }),
  );
  const here = problems.filter(({ file }) => file === FILE);
  expect(here).toMatchObject([{ line: 9, column: 15, severity: 'error' }]);
  expect(`${here[0].message} ${here[0].hint}`).toMatch(wording);
});

test('a damaged picture is also found in frontmatter, props and data, and is accepted once it is replaced', async () => {
  const project = makeProject({
    [FILE]: article('A visit', '<Image src="../a.png" alt="The stores" />', {
      image: '../a.png',
      imageAlt: 'The stores',
    }),
    'content/data/team.yaml':
      '- role: Founder\n  superpower: Ledgers\n  bio: Keeps the books.\n  image: ../a.png\n',
    'content/a.png': png.subarray(0, 100),
  });
  expect((await problemsOf(project)).map(({ file, line }) => `${file}:${line}`)).toEqual([
    `${FILE}:7`,
    `${FILE}:11`,
    'content/data/team.yaml:4',
  ]);
  writeFiles(project, { 'content/a.png': png });
  expect(await problemsOf(project)).toEqual([]);
});

test('a photo with a location is refused in public/, used or not, and is fine beside its page', async () => {
  const refusal = { severity: 'error', message: expect.stringContaining('where it was taken') };
  expect(
    await problemsOf(makeProject({ ...showing('/a.jpg'), 'public/a.jpg': photo, 'public/b.jpg': photo })),
  ).toMatchObject([
    { ...refusal, file: FILE, line: 9 },
    { ...refusal, file: 'public/b.jpg' },
  ]);
  expect(await problemsOf(makeProject({ ...showing('./a.jpg'), 'content/articles/a.jpg': photo }))).toEqual(
    [],
  );
});

test("a draft's picture in public/ gets a warning, because it would be published", async () => {
  expect(
    await problemsOf(makeProject({ ...showing('/a.png', { draft: true }), 'public/a.png': png })),
  ).toMatchObject([
    { file: FILE, severity: 'warning', message: 'public/a.png is published even though this page is not.' },
  ]);
  expect(await problemsOf(makeProject({ ...showing('/a.png'), 'public/a.png': png }))).toEqual([]);
});
