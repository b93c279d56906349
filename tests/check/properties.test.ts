import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../src/load/read/decode.ts';
import { readDataFile, readEntry } from '../../src/load/read/file.ts';
import { fixtureText } from '../support/project.ts';
import { article, ARTICLE, fix, load, product, PRODUCT } from './support.ts';

const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 2024),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});
const joined = (pieces, maxLength, separator = '') =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(separator));

const SIGNS = [
  ...'<>{}[]()"\'`#&*!|:-,/\\=%@?~ \t\n',
  '\n\n',
  '---\n',
  ': ',
  '- ',
  '[[',
  ']]',
  '<!--',
  '-->',
  '{/*',
  '*/}',
  '“',
  '\n• ',
  '**',
  '```',
  '🎉',
  '\uE000',
];
const WORDS = [
  'title',
  'a',
  '<Rows>',
  '</Rows>',
  '<Row title="a">',
  '</Row>',
  '<Tags items={[',
  '<br>',
  'export ',
  '__proto__',
  'constructor',
  '](',
  'https://',
];
const noise = joined([...SIGNS, ...WORDS], 10);

/** A valid file with a few pieces of it replaced by noise. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), noise), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (result, [at, length, piece]) => result.slice(0, at) + piece + result.slice(at + length),
        text,
      ),
    );

const PAGE = product(
  'aliases: [/a]\nrelated: [/about]\npicture:\n  parts:\n    - type: flow\n      steps: [a, b]',
  '<Section title="A">\n  ### B [[projects]]\n\n  [c](/about#team) ![d](./d.png)\n\n  <Tags items={["a"]} />\n</Section>',
);

function expectTruePlaces(problems, text) {
  const lines = text.split('\n');
  for (const { line, column, message, hint } of problems) {
    expect(column, message).toBeLessThanOrEqual(lines[line - 1].length + 2);
    expect(`${message} ${hint}`).not.toMatch(/undefined|\[object|acorn|Unexpected/);
  }
}

test('the loader never throws, and gives a site exactly when there is no error', async () => {
  const data = [
    'content/site.yaml',
    'content/data/facts.yaml',
    'content/data/pricing.yaml',
    'content/data/authors.yaml',
  ];
  const files = fc.oneof(
    fc.tuple(fc.constantFrom(PRODUCT, ...data), fc.uint8Array()),
    fc.tuple(fc.constant(PRODUCT), damaged(PAGE)),
    fc.constantFrom(...data).chain((file) => fc.tuple(fc.constant(file), damaged(fixtureText(file)))),
  );
  await fc.assert(
    fc.asyncProperty(files, async ([file, contents]) => {
      const { site, problems } = await load({ [file]: contents });
      expect(site === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
    }),
    runs(80),
  );
});

test('each problem in a damaged file is in plain words, at a place in that file', () => {
  fc.assert(
    fc.property(damaged(PAGE), damaged(fixtureText('content/data/pricing.yaml')), (page, data) => {
      const [pageText, dataText] = [page, data].map((text) => decode(Buffer.from(text)).text);
      expectTruePlaces(readEntry('products', PRODUCT, pageText).problems, pageText);
      expectTruePlaces(readDataFile('pricing', 'pricing.yaml', dataText).problems, dataText);
    }),
    runs(300),
  );
});

test('--fix gives a title the text that was typed, and a second run changes nothing', async () => {
  const words = joined(
    [
      'ERP:',
      '#1',
      '&More',
      '[Guide]',
      '*new*',
      "it's",
      'a"b',
      '@home',
      'C:\\new',
      '₹5',
      '{x}',
      '!',
      '!!Sale',
      '5%',
      'and',
    ],
    5,
    ' ',
  );
  await fc.assert(
    fc.asyncProperty(words, async (title) => {
      const { page, bytes } = await fix(ARTICLE, article(`title: ${title}`));
      expect(page?.fields.title).toBe(title);
      expect((await fix(ARTICLE, bytes)).bytes).toEqual(bytes);
    }),
    runs(40),
  );
});

test('--fix gives a paragraph the text that was typed', async () => {
  const words = joined(
    ['<5', '<name>', '{name}', '{3,5}', '{', '}', '<=', 'a<b', '>', '{{x}}', 'and', '<-'],
    6,
    ' ',
    // "<b >" is a real tag, which is refused with the Markdown to write.
  ).filter((typed) => !/<b [^<]*>/.test(typed));
  await fc.assert(
    fc.asyncProperty(words, async (typed) => {
      const { page } = await fix(ARTICLE, article('', `So ${typed}`));
      expect(page?.sections[0].text).toBe(`So ${typed}`);
    }),
    runs(40),
  );
});

test('--fix settles on any damaged file', async () => {
  await fc.assert(
    fc.asyncProperty(damaged(PAGE), async (text) => {
      const { problems } = await fix(PRODUCT, text);
      expect(problems.filter((problem) => problem.fix)).toEqual([]);
    }),
    runs(40),
  );
});

test.each([
  ['CRLF and a byte-order mark', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['mixed line endings', (text) => Buffer.from(text.replace('\nauthor', '\r\nauthor'))],
  ['UTF-16 LE, as UTF-8', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), Buffer.from],
  ['UTF-16 BE, as UTF-8', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), Buffer.from],
])('--fix keeps %s, and every character outside the fix', async (_, save, saved = save) => {
  const { bytes } = await fix(ARTICLE, save(article('title:   A: 🎉  ', '🎉 <5  \n<!-- a\nb -->').trimEnd()));
  expect(bytes).toEqual(saved(article('title:   "A: 🎉"  ', '🎉 \\<5  \n{/* a\nb */}').trimEnd()));
});

test('--fix leaves alone a file that it cannot decode', async () => {
  const typed = Buffer.from(article('title: A: £5'), 'latin1');
  expect((await fix(ARTICLE, typed)).bytes).toEqual(typed);
});

test('--fix mends a file that holds a replacement character of its own', async () => {
  const { text } = await fix(ARTICLE, article('title: A: b', 'Old \uFFFD words.'));
  expect(text).toBe(article('title: "A: b"', 'Old \uFFFD words.'));
});

test('--fix leaves alone a text whose bracket closes at the left edge', async () => {
  const typed = article('title: [Guide\n]');
  const { text, problems } = await fix(ARTICLE, typed);
  expect(text).toBe(typed);
  expect(problems.map(({ line }) => line)).toEqual([2]);
});
