import { expect, test } from 'vitest';
import { readDataFile } from '../../src/load/read/file.ts';
import { fixtureText } from '../support/project.ts';
import { article, ARTICLE, BODY, load, placeOf, product, PRODUCT, warningsOf } from './support.ts';

test.each([
  [`title: ${'x'.repeat(61)}`, 'The title has 61 characters'],
  [`excerpt: ${'x'.repeat(161)}`, 'The excerpt has 161 characters'],
  ['description: Too short.', 'only 10 characters'],
])('advice on length is a warning, and the site still loads', async (fields, words) => {
  const { site, problems } = await load({ [ARTICLE]: article(fields) });
  expect(site).toBeDefined();
  expect(problems).toMatchObject([{ severity: 'warning', line: 2, message: expect.stringContaining(words) }]);
});

test('length is counted in the characters that a reader sees', async () => {
  expect(await warningsOf({ [ARTICLE]: article(`title: ${'किं'.repeat(60)}`) })).toEqual([]);
});

test('a page is reported until something published links to it', async () => {
  const lonely = { 'content/pages/lonely.mdx': product('', '[Me](/lonely)') };
  const linkFrom = (fields) => ({ ...lonely, [PRODUCT]: product(fields, '[a](/lonely)') });
  expect(await warningsOf(linkFrom('draft: true'))).toMatchObject([
    { message: expect.stringContaining('Nothing links to /lonely') },
  ]);
  expect(await warningsOf(linkFrom(''))).toEqual([]);
});

test.each([
  ['We have delivered 15+ projects.', 19, 'projects'],
  ['Client satisfaction is 99%.', 24, 'satisfaction'],
  ['We reply within 24 hours.', 17, 'reply-time'],
  ['Starter costs $299 a month.', 15, 'price-starter'],
  ['Fixture Works is in Pune.', 1, 'company'],
  ['Write to hello@example.com', 10, 'email'],
  ['<Totals><Total value="15+" label="projects" /></Totals>', 23, 'projects'],
])('%j has a figure typed by hand', async (body, column, id) => {
  const warnings = await warningsOf({ [PRODUCT]: product('', body) });
  expect(warnings.map((warning) => [placeOf(warning), warning.hint])).toEqual([
    [`${BODY}:${column}`, expect.stringContaining(`[[${id}]]`)],
  ]);
});

test.each([
  'A plant with 15+ machines.',
  'We have 115+ projects in view.',
  'It reads 99% of invoices. Satisfaction follows.',
  'WhatsApp lets you reply for 24 hours.',
  'A gearbox costs $299.',
  'Type `15+ projects` there. {/* 15+ projects */}',
])('%j is left in peace', async (body) => {
  expect(await warningsOf({ [PRODUCT]: product('', body) })).toEqual([]);
});

test('a value that was set aside is reported with the one that stands', async () => {
  const facts = fixtureText('content/data/facts.yaml').replace(
    'value: 15+',
    'value: 15+\n  alsoClaimed: [30+]',
  );
  const [warning] = await warningsOf({
    'content/data/facts.yaml': facts,
    [PRODUCT]: product('', 'Our 30+ projects.'),
  });
  expect(warning.message).toBe('"30+" is typed by hand, and the site says 15+ elsewhere.');
});

test.each([
  ['team', '', '[]'],
  ['timeline', '# Nothing yet.\n', '[]'],
  ['timeline', '---\n\n', '[]'],
  ['facts', '\n', '{}'],
])('an emptied %s.yaml (%j) is a warning, unless it says %s', (name, emptied, meant) => {
  expect(readDataFile(name, 'a.yaml', emptied).problems).toMatchObject([
    {
      severity: 'warning',
      message: expect.stringContaining('is empty'),
      hint: expect.stringContaining(meant),
    },
  ]);
  expect(readDataFile(name, 'a.yaml', meant).problems).toEqual([]);
});

test('an emptied list in a data file is a warning at its name', () => {
  const text = fixtureText('content/data/pricing.yaml').replace(/^tools:.*(\n[ -].*)*/m, 'tools:');
  expect(readDataFile('pricing', 'a.yaml', text).problems).toMatchObject([
    {
      severity: 'warning',
      line: text.split('\n').indexOf('tools:') + 1,
      message: expect.stringContaining('"tools" is empty'),
    },
  ]);
});
