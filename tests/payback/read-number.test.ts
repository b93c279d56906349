import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatsFor } from '../../src/blocks/payback/formats.ts';
import { readNumber } from '../../src/blocks/payback/read-number.ts';

const LARGEST = 1e11;
const SEEDED = { seed: 7, numRuns: 500 };
const read = (text: string, currency = 'INR') => readNumber(text, LARGEST, formatsFor('en-IN', currency));

test.each([
  [150_000, ['1,50,000', '150,000', '₹ 1,50,000/-', '1 50 000', '1.5 lakh', '1.5L', '१,५०,०००', '१.५ लाख']],
  [
    250,
    [
      'Rs. 250',
      'rs250',
      'INR 250',
      '250 rupees',
      ' 250. ',
      '+250',
      '२५० रु.',
      '２５０',
      '250 hours',
      '२५० तास',
    ],
  ],
  [40_000, ['40k', '40 K', '40 thousand', '४० हज़ार', '4,00,00']],
  [20_000_000, ['2 crore', '2 Cr.', '२ कोटी', '२ करोड़', '20 million']],
  [0.5, ['0.5', '.5', '0.499']],
  [0, ['0', '-0', '0.00']],
])('reads each way of writing %d', (value, texts) => {
  for (const text of texts) expect(read(text), text).toEqual({ value });
});

test.each([
  [undefined, ['', '  ']],
  [
    'unreadable',
    ['abc', '₹', '.', '1.2.3', '1e5', 'NaN', 'Infinity', '10-20', '5%', '1,5', '1,5 lakh', '2 lakh 50'],
  ],
  ['negative', ['-5', '−5', '-₹5', 'Rs -1 lakh']],
  ['tooLarge', ['100000000001', '9'.repeat(400), '99999 crore']],
  ['otherCurrency', ['$199', '199 USD', '€5']],
])('gives no number, and the fault %s', (fault, texts) => {
  for (const text of texts) expect(read(text), text).toEqual({ fault });
});

test('takes the sign of the chosen currency only', () => {
  expect(read('$199', 'USD')).toEqual({ value: 199 });
  expect(read('AED 199', 'AED')).toEqual({ value: 199 });
  expect(read('Rs 199', 'USD')).toEqual({ fault: 'otherCurrency' });
});

test.each(['en-IN', 'mr', 'hi'])('%s writes money in lakhs, with Latin digits', (language) => {
  expect(formatsFor(language, 'INR').money(-1_250_000)).toBe('−₹12,50,000');
});

test('reads back any number as the site writes it', () => {
  const languages = fc.constantFrom('en-IN', 'en-US', 'mr', 'hi', 'de', 'fr');
  fc.assert(
    fc.property(languages, fc.integer({ min: 0, max: LARGEST * 100 }), (language, hundredths) => {
      const [formats, value] = [formatsFor(language, 'INR'), hundredths / 100];
      expect(readNumber(formats.number(value), LARGEST, formats)).toEqual({ value });
    }),
    SEEDED,
  );
});

test('any text gives a number in range or a fault', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'0159,. -₹$k५', 'lakh', 'Rs'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { value, fault } = read(text);
      if (value === undefined) return Boolean(fault) || !text.trim();
      return value >= 0 && value <= LARGEST && !Object.is(value, -0);
    }),
    SEEDED,
  );
});
