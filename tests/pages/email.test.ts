import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emailFrom } from '../../src/common/email.ts';
import { addressIn, asksForTheTeam, isOnlyAnAddress } from '../../src/web/shell/chat/message-signs.ts';

test.each([
  'pat@example.com.',
  'pat@example..com',
  'pat@.example.com',
  'mailto:pat@example.com',
  'MAILTO:pat@example.com?subject=Hello',
  'pat@example.com\u200b',
  '\u202apat@exam\u00adple.com\u202c',
  ' pat @ example.com\u00a0',
  'Pat Rao <pat@example.com>;',
  '"pat@example.com",',
  'pat＠example．com',
  'pat@example.com।',
])('%j has one meaning', (typed) => {
  expect(emailFrom(typed)).toBe('pat@example.com');
});

test.each(["o'neil+tax@mail.example.co.in", 'राम@उदाहरण.भारत', 'a_b@3m.xn--h2brj9c', 'Pat@Example.COM'])(
  '%j stays as it is',
  (typed) => expect(emailFrom(typed)).toBe(typed),
);

test.each([
  'ravi@example,com.in',
  'ravi@example,com',
  'ravi@example',
  'ravi@example.',
  'ra vi@example.com',
  'ravi@example.com thanks',
  'ravi..k@example.com',
  'ravi,k@example.com',
  'ravi@@example.com',
  'a@example.com, b@example.com',
  'A <a@example.com>, B <b@example.com>',
  'ravi@-example.com',
  'ravi@example.com/',
  'ravi@10.0.0.1',
])('%j has to be typed again', (typed) => {
  expect(emailFrom(typed)).toBeUndefined();
});

test('whatever is accepted is one plain address, which tidying leaves alone', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'.,;: <>"()\n\u200bक@a'), maxLength: 2 });
  let accepted = 0;
  fc.assert(
    fc.property(fc.tuple(noise, noise, noise), ([before, inside, after]) => {
      const address = emailFrom(`${before}pat@${inside}example.com${after}`);
      if (!address) return;
      accepted++;
      expect(address).toMatch(/^[^\s@<>,;:"\p{C}]+@[^\s@<>,;:"\p{C}]+$/u);
      expect(address).not.toMatch(/\.\.|\.$|@\./);
      expect(emailFrom(address)).toBe(address);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test.each([
  ['Write to ravi@example.com.', 'ravi@example.com', true],
  ['email:ravi@example.com', 'ravi@example.com', true],
  ['Not a@example.com but (b@example.com)', 'b@example.com', true],
  ['ravi@example,com', 'ravi@example,com', true],
  ['What does a bot cost? ravi@example.com', 'ravi@example.com', false],
  ['40 racks @ 500, or 40@450 from @ravi', undefined, false],
])('the chat message %j gives %j', (text, address, isAll) => {
  expect([addressIn(text), isOnlyAnAddress(text)]).toEqual([address, isAll]);
});

test.each([
  ['Can I TALK  to somebody?', true],
  ['My number is 98765 43210', true],
  ['Is my personal data safe?', false],
  ['We send 120000 bills in 2026', false],
])('%j asks for the team: %j', (text, asks) => {
  expect(asksForTheTeam(text, ['talk to', 'person'])).toBe(asks);
});
