import { describe, expect, test } from 'vitest';
import { checkProject } from '../../src/load/check/run.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { fixtureText, makeProject } from '../support/project.ts';
import { product, PRODUCT } from './support.ts';

const [SITE, FACTS, TEAM, PRICING] = ['site', 'data/facts', 'data/team', 'data/pricing'].map(
  (name) => `content/${name}.yaml`,
);

async function launch(files, variables = {}) {
  const { problems } = await checkProject(makeProject(files), { launch: parseSettings(variables) });
  return problems.map(({ file, severity, message }) => `${severity} ${file}: ${message}`);
}

test('--launch lists everything that the owner must replace or confirm', async () => {
  const files = {
    [SITE]: `sample: true\n${fixtureText(SITE)}`,
    [PRODUCT]: product('unconfirmed: true', '<Quote by="A" sample>B</Quote>'),
    'content/products/unfinished.mdx': product(
      'unconfirmed: true\ndraft: true',
      '<Quote by="A" sample>B</Quote>',
    ),
  };
  expect(await launch(files)).toEqual([
    'error .env: SITE_URL is not set, so search engines would be sent to example.com.',
    'error .env: Enquiries have no destination: they would be stored, but nobody would be told.',
    `error ${FACTS}: The fact "15+ projects delivered" is not confirmed.`,
    `error ${FACTS}: The fact "99% client satisfaction" is not confirmed.`,
    `error ${FACTS}: The fact "24 hours to reply to an enquiry" is not confirmed.`,
    `warning ${PRICING}: The badge says 20%, but paying annually saves 33%.`,
    `error ${TEAM}: This entry is a sample.`,
    `error ${PRODUCT}: What /new says is not confirmed.`,
    `error ${PRODUCT}: This <Quote> is a sample.`,
    `error ${SITE}: The name of the company is a sample.`,
    `warning ${SITE}: "booking" is not set, so its links go to /contact.`,
    ...['hello@example.com', '+91 00000 00000'].map((value) => `error ${SITE}: "${value}" is a placeholder.`),
    ...['video', 'linkedin', 'twitter', 'github'].map(
      (name) => `error ${SITE}: "https://example.com/${name}" is a placeholder.`,
    ),
  ]);
});

test('--launch passes once nothing remains', async () => {
  const site = fixtureText(SITE).replaceAll('example.com', 'firm.in').replace('00000 00000', '20 5550 0100');
  const files = {
    [SITE]: site.replace('booking:', 'booking: https://firm.in/book'),
    [FACTS]: fixtureText(FACTS).replaceAll('  label', '  confirmed: true\n  label'),
    [TEAM]: fixtureText(TEAM).replace('sample: true', 'sample: false'),
    [PRICING]: fixtureText(PRICING).replace('20%', '33%'),
  };
  expect(
    await launch(files, {
      SITE_URL: 'https://firm.in',
      SMTP_URL: 'smtp://firm.in',
      NOTIFY_EMAIL: 'a@firm.in',
    }),
  ).toEqual([]);
});

describe('two figures that differ', () => {
  const total = (fields = 'value: 30+') =>
    `all-projects:\n  label: projects in all\n  differsFrom: projects\n  ${fields}\n`;
  const uses = product('', 'We have done [[all-projects]].');

  async function questions(facts, page) {
    const project = makeProject({ [FACTS]: facts, [PRODUCT]: page });
    const { problems } = await checkProject(project, { launch: parseSettings({}) });
    return problems.filter(({ message }) => /says both|no fact called/.test(message));
  }

  test.each([
    ['a body', uses],
    ['a field', product('lead: We have done [[all-projects]].')],
    ['a prop', product('', '<Totals>\n<Total value="[[all-projects]]" label="in all" />\n</Totals>')],
  ])('are put to the owner, with where each is, when one is in %s', async (_, page) => {
    const [question, ...rest] = await questions(fixtureText(FACTS) + total(), page);
    expect(rest).toEqual([]);
    expect(question).toMatchObject({
      file: FACTS,
      severity: 'error',
      message: 'The site says both "30+ projects in all" and "15+ projects delivered". Are both true?',
    });
    expect(question.hint).toContain(`[[all-projects]] is in ${PRODUCT}. [[projects]] is in content/`);
  });

  test('are still asked about when only one is confirmed', async () => {
    const facts = fixtureText(FACTS) + total('value: 30+\n  confirmed: true');
    expect(await questions(facts, uses)).toHaveLength(1);
  });

  test.each([
    ['one is on no page', fixtureText(FACTS) + total(), product()],
    ['one is in a draft alone', fixtureText(FACTS) + total(), product('draft: true', '[[all-projects]]')],
    ['they have been made equal', fixtureText(FACTS) + total('value: 15+'), uses],
    [
      'both are confirmed',
      (fixtureText(FACTS) + total()).replaceAll('  label', '  confirmed: true\n  label'),
      uses,
    ],
    [
      'the other is named by "differsFrom" alone',
      fixtureText(FACTS) + total().replace(': projects\n', ': jobs\n') + 'jobs:\n  value: 9\n  label: jobs\n',
      uses,
    ],
  ])('are left in peace when %s', async (_, facts, page) => {
    expect(await questions(facts, page)).toEqual([]);
  });

  test('cannot be hidden by a misspelt id', async () => {
    const facts = fixtureText(FACTS) + total().replace(': projects\n', ': projets\n');
    expect(await questions(facts, uses)).toMatchObject([{ message: 'There is no fact called "projets".' }]);
  });
});
