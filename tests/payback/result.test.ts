import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PaybackCalculator } from '../../src/blocks/payback/definition.ts';
import { exampleEntries, fromQuery, inCurrency, ownPart, toQuery } from '../../src/blocks/payback/entries.ts';
import { HEIGHT, plotOf } from '../../src/blocks/payback/plot.ts';
import { enquiryText, resultOf } from '../../src/blocks/payback/result.ts';
import { sumOf } from '../../src/blocks/payback/sum.ts';
import { passagesOf } from '../../src/build/output/passages.ts';
import { eachFigure, LARGEST } from '../../src/common/payback-figures.ts';
import { loadSite } from '../../src/load/load.ts';
import { page } from '../support/pages.ts';
import { makeProject, makeSite } from '../support/project.ts';

const FILE = 'content/data/calculator.yaml';
const SEEDED = { seed: 7, numRuns: 300 };
const site = await makeSite({
  [FILE]: null,
  'content/pages/sum.mdx': page('Sum', '<PaybackCalculator currency="INR" oneOff={777000} />'),
});
const setupWith = (props = {}) => ({
  ...PaybackCalculator.data(site, PaybackCalculator.props.parse(props)).setup,
  language: 'en-IN',
});
const setup = setupWith();
const example = exampleEntries(setup);
const resultWith = (changes = {}) => resultOf({ ...example, ...changes }, setup);

test('with no data file, it opens on the worked example', () => {
  const { total, rows, source } = resultWith();
  expect([total, rows[0][1], source]).toEqual(['10 months', '₹42,000', setup.words.form.example]);
  expect(resultWith({ hours: '181' }).source).toBe(setup.words.form.own);
});

test("the slow start gives the worked example's table and returns", () => {
  const { total, month, rows, sum } = resultWith({ slowStart: true });
  expect([total, month]).toEqual(['12.3 months', 13]);
  expect(rows.map(([, figure]) => figure)).toEqual(['₹42,000', '−₹4,41,000', '−2%', '53%', '85%']);
  expect([1, 2, 6, 12, 13, 24, 36].map(sum.position)).toEqual([
    -441_000, -430_500, -262_500, -10_500, 31_500, 493_500, 997_500,
  ]);
});

test.each([
  [{ running: '25000' }, 38_000, 11, '11.1 months', 'good'],
  [{ oneOff: '630000' }, 42_000, 15, '15 months', 'good'],
  [{ hours: '120' }, 27_000, 16, '15.6 months', 'good'],
  [{ mistakes: '0' }, 24_000, 18, '17.5 months', 'good'],
  [{ hours: '90' }, 19_500, 22, '21.6 months', 'slow'],
  [{ hours: '85', mistakes: '10', running: '19000' }, 11_250, 37, '37.4 months', 'tooSlow'],
])(
  'the bad case %o leaves %d a month, and takes about %d months',
  (changes, net, nearest, total, verdict) => {
    const result = resultWith(changes);
    expect(result).toMatchObject({ sum: { net }, total, verdict });
    expect(Math.round(result.sum.payback)).toBe(nearest);
  },
);

test.each([
  [{ oneOff: '756000' }, 'good', '18 months'],
  [{ oneOff: '756001' }, 'slow', '18.1 months'],
  [{ oneOff: '1512000' }, 'tooSlow', '36 months'],
  [{ oneOff: '42000' }, 'good', '1 month'],
  [{ oneOff: '1' }, 'good', '0.1 months'],
  [{ oneOff: '' }, 'atOnce', 'At once'],
  [{ oneOff: '2 crore' }, 'tooSlow', '10+ years'],
  [{ running: '63000' }, 'never', 'Never'],
  [{ hours: '3', hourCost: '0.1', mistakes: '', running: '0.3' }, 'never', 'Never'],
  [{ hours: '0', mistakes: '0' }, 'never', 'Never'],
  [{ hours: '', mistakeCost: '' }, 'noBenefit', undefined],
  [{ running: '', oneOff: '0' }, 'noCost', undefined],
  [{ running: 'lots' }, 'fault', undefined],
])('%o is judged %s', (changes, verdict, total) => {
  expect(resultWith(changes)).toMatchObject({ verdict, total });
});

test('the sum agrees with a ledger kept month by month', () => {
  const figures = fc.record(
    eachFigure((name) => fc.nat(name === 'oneOff' ? 20_000 : name === 'running' ? 900 : 40)),
  );
  fc.assert(
    fc.property(figures, fc.boolean(), (given, slowStart) => {
      const sum = sumOf(given, slowStart);
      const benefit = given.hours * given.hourCost + given.mistakes * given.mistakeCost;
      const ledger = [0 - given.oneOff];
      for (let month = 1; month <= 120; month++) {
        const share = (slowStart ? [0, 0.5][month - 1] : 1) ?? 1;
        ledger.push(ledger.at(-1) + share * benefit - given.running);
      }
      expect(ledger.map((_, month) => sum.position(month))).toEqual(ledger);
      expect(sum.payback === undefined).toBe(benefit <= given.running);
      if (sum.payback === undefined) return;
      expect(sum.lowest).toBe(Math.min(...ledger));
      expect(Math.min(121, Math.ceil(sum.payback))).toBe(
        ledger.findLastIndex((position) => position < 0) + 1,
      );
    }),
    SEEDED,
  );
});

test('any entries give clean words, a curve inside its frame, and the same result from their link', () => {
  const box = (name) =>
    fc.oneof(
      { weight: 12, arbitrary: fc.nat(99_999).map((hundredths) => String(hundredths / 100)) },
      { weight: 12, arbitrary: fc.constantFrom('', '0', '0.01', String(LARGEST[name])) },
      { weight: 1, arbitrary: fc.constantFrom('-1', 'a&b=#', '9'.repeat(30)) },
    );
  const anyEntries = fc.record({
    ...eachFigure(box),
    slowStart: fc.boolean(),
    currency: fc.constantFrom('INR', 'USD'),
  });
  fc.assert(
    fc.property(anyEntries, (entries) => {
      const { total, text, rows, sum, month } = resultOf(entries, setup);
      expect([total ?? '', text, ...rows.flat(), ''].join('|')).not.toMatch(
        /NaN|∞|Infinity|[-−][₹$]?0(\.00)?[%|]|\{/,
      );
      for (const [x, y] of plotOf(sum, month).points)
        expect(x >= 0 && x <= 100 && y > 0 && y < HEIGHT).toBe(true);
      const linked = fromQuery(new URLSearchParams(ownPart(toQuery(entries, setup))), setup);
      expect(enquiryText(linked, setup, '')).toBe(enquiryText(entries, setup, ''));
    }),
    SEEDED,
  );
});

test("the example's amounts never pass for another currency's", () => {
  const inDollars = inCurrency({ ...example, running: '299' }, 'USD', setup);
  expect(inDollars).toMatchObject({ hours: '180', hourCost: '', running: '299', oneOff: '' });
  expect(inCurrency(inCurrency(example, 'USD', setup), 'INR', setup)).toEqual(example);
  expect(exampleEntries(setupWith({ currency: 'USD', running: 299 }))).toEqual(inDollars);
});

test('an enquiry gets the figures, the result and the link', () => {
  expect(
    enquiryText({ ...example, mistakes: '', oneOff: '1.5 lakh', slowStart: true }, setup, 'the link'),
  ).toBe(
    `Payback calculator: Your figures, not a quotation
Hours saved a month: 180
Cost of an hour: ₹250
Mistakes avoided a month: –
Cost of a mistake: ₹900
Running cost a month: ₹21,000
One-off cost: ₹1,50,000
Slow start: no benefit in month one, half in month two
Net monthly benefit: ₹24,000
Payback: 9.1 months (Worth a trial)
the link`,
  );
});

test('search gets one sentence, and none of the figures', () => {
  const found = passagesOf(site).filter(({ url, kind }) => url.startsWith('/sum') && kind !== 'opening');
  expect(found).toMatchObject([{ url: '/sum#payback-calculator', text: site.data.calculator.summary }]);
});

test('limits in the wrong order are refused', async () => {
  const { problems } = await loadSite(makeProject({ [FILE]: 'limits:\n  aim: 40\n' }));
  expect(problems).toContainEqual(expect.objectContaining({ file: FILE, severity: 'error' }));
});
