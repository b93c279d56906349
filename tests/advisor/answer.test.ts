import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerFromSite } from '../../src/server/advisor/answer.ts';
import { indexSite } from '../../src/server/search/site-index.ts';
import { makeManifest, page, section } from './site.ts';

const manifest = await makeManifest();
const index = indexSite(manifest);
const ask = (message) => answerFromSite({ message }, index, manifest.data).answer;
const NO_ANSWER = { reply: 'Not on this site.', sources: [], contact: true };

test('quotes the passage that answers, under the name of its page', () => {
  expect(ask('Do you work with hospitals?')).toEqual({
    reply: 'From Healthcare\nDischarge files for hospitals.',
    sources: [{ title: 'Healthcare', url: '/industries/healthcare' }],
  });
});

test('a source opens the step of a process that holds the answer', async () => {
  const steps = `<Process>
  <Step title="Audit">We watch the clerks.</Step>
  <Step title="Calibration">We tune the weighbridge.</Step>
</Process>`;
  const site = await makeManifest({
    'content/pages/work.mdx': page({ title: 'Work' }, section('Our method', steps)),
  });
  const { sources } = answerFromSite(
    { message: 'weighbridge calibration' },
    indexSite(site),
    site.data,
  ).answer;
  expect(sources).toMatchObject([{ url: '/work#step-calibration' }]);
});

test.each([
  ['a missing letter', 'software for hosptal'],
  ['swapped letters', 'software for hospitla'],
  ['two slips in a long word', 'helthcar'],
  ['a synonym', 'software for dentists'],
  ['a mistyped synonym', 'software for dentsit'],
  ['shorthand and capitals', 'DO U WORK WITH HOSPITALS'],
  ['a greeting first', 'hello, do you work with hospitals'],
  [
    'rambling',
    'Namaskar, we run a nursing home and hospital behind Satara bus stand since grandfather retired',
  ],
])('copes with %s', (_, question) => {
  expect(ask(question).sources[0].url).toBe('/industries/healthcare');
});

test('gives the price when a product and its cost are asked about together', () => {
  expect(ask('how much is the support bot').reply).toContain('$179');
});

test('quotes the line of a long section that answers, and links to the section', () => {
  const { reply, sources } = ask('hospital insurance claims');
  expect(reply).toBe(
    'From Healthcare: Billing desk\nInsurance claims go out whether or not the clerk is in.',
  );
  expect(sources[0].url).toBe('/industries/healthcare#billing-desk');
});

test('says which question an answer from the FAQ belongs to', () => {
  expect(ask('how much does it cost').reply).toBe(
    'From How much does it cost?\nPlans start at $299 a month.',
  );
});

test.each([
  ['nothing in common with the site', 'who painted the Mona Lisa'],
  ['only a trade in common', 'which is the best restaurant for biryani'],
  ['a phrase that marks it as off-topic', 'restaurant near me'],
  ['a real word that is close to one on the site', 'weather'],
  ['no words', '?! 🙂'],
])('has no answer to a question with %s', (_, question) => {
  expect(ask(question)).toEqual(NO_ANSWER);
});

test('answers small talk with its set reply, and says what it is', () => {
  expect(ask('Hello!')).toMatchObject({ reply: 'Hello there.', sources: [] });
  expect(ask('hello, r u a bot, a person?')).toEqual({ reply: 'I am a search.', sources: [], contact: true });
});

test('any message gets a reply and at most three sources, each on a different page of the site', () => {
  const urls = manifest.passages.map(({ url }) => url);
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(
      '__proto__',
      'constructor',
      '$&',
      ...manifest.passages.flatMap(({ text }) => text.split(' ')),
    ),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const { reply, sources } = ask(words.join(' '));
      expect(reply).not.toBe('');
      expect(urls).toEqual(expect.arrayContaining(sources.map(({ url }) => url)));
      expect(new Set(sources.map(({ url }) => url.split('#')[0])).size).toBe(Math.min(sources.length, 3));
    }),
    { seed: 1, numRuns: 300 },
  );
});
