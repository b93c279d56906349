import { expect, test } from 'vitest';
import { checkProject } from '../../src/pipeline/check/run.ts';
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
