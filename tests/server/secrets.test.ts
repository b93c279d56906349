import fc from 'fast-check';
import { expect, test } from 'vitest';
import { revealsSecret, safeReason } from '../../src/server/secrets.ts';

const secrets = fc.tuple(fc.stringMatching(/^[A-Za-z0-9]{8}$/), fc.string()).map((parts) => parts.join(''));

test.each([
  ['JSON inside JSON', (text) => JSON.stringify(JSON.stringify(text))],
  ['percent codes', (text) => text.replace(/./g, (one) => `%${one.charCodeAt(0).toString(16)}`)],
  ['HTML references', (text) => text.replace(/./g, (one) => `&#${one.charCodeAt(0)};`)],
  ['JSON escapes', (text) => text.replace(/./g, (one) => `\\u00${one.charCodeAt(0).toString(16)}`)],
  ['base64', (text) => Buffer.from(text).toString('base64')],
  ['base64url', (text) => Buffer.from(text).toString('base64url')],
  ['hex', (text) => Buffer.from(text).toString('hex')],
  ['spaced letters', (text) => [...text].join(' ')],
])('a secret is found in %s, and so is kept out of a stored reason', (_, encode) => {
  fc.assert(
    fc.property(fc.string(), secrets, (before, secret) => {
      const text = encode(`${before} ${secret} after`);
      expect(revealsSecret(text, [secret])).toBe(true);
      expect(revealsSecret(safeReason(text, [secret]), [secret])).toBe(false);
    }),
    { seed: 1 },
  );
});

test('a short secret counts as a word, and not as part of one', () => {
  expect(revealsSecret('The key is "Art".', ['art'])).toBe(true);
  expect(revealsSecret('I can start a chart.', ['art', ''])).toBe(false);
});
