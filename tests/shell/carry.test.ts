import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carry, LONGEST_MESSAGE, withPiece } from '../../src/web/ui/forms/carry.ts';
import { draftOf, setFields } from '../../src/web/ui/forms/draft.ts';

const first = 'My figures\nHours: 40 a week\nPayback: 9 months';
const second = 'My figures\nHours: 40 a week\nPayback: 6 months';
const edited = first.replace('40 a week', '40 a week or more');

test.each([
  ['fills an empty message', '', '', first, first],
  ['follows what was typed', 'Hello', '', first, `Hello\n\n${first}`],
  ['replaces its earlier version where it stands', `A\n${first}\nB`, first, second, `A\n${second}\nB`],
  ['leaves an edited piece alone', edited, first, first, edited],
  [
    'brings only its news to an edited piece',
    edited,
    first,
    second,
    'My figures\nHours: 40 a week or more\n\nPayback: 6 months',
  ],
  ['comes back after it was deleted', 'Hello', first, first, `Hello\n\n${first}`],
])('a carried piece %s', (_, message, earlier, text, expected) => {
  expect(withPiece(message, earlier, text).message).toBe(expected);
});

test('typed text stays whole, the limit holds, and a second press changes nothing', () => {
  const room = fc.oneof(fc.nat(40), fc.nat(LONGEST_MESSAGE));
  fc.assert(
    fc.property(room, fc.string({ unit: 'grapheme', minLength: 1 }), (left, text) => {
      const typed = 'त'.repeat(LONGEST_MESSAGE - left);
      const once = withPiece(typed, '', `Q: ${text}`);
      expect(once.message.startsWith(typed)).toBe(true);
      expect(once.message.length).toBeLessThanOrEqual(LONGEST_MESSAGE);
      expect(withPiece(once.message, once.piece, `Q: ${text}`).message).toBe(once.message);
    }),
  );
});

test('pieces with different names stand side by side in the draft', () => {
  const draft = draftOf('contact');
  setFields(draft, { name: 'Asha', message: 'Hello' });
  carry('payback', first);
  carry('advisor', 'Q: Tally?');
  carry('payback', second);
  expect(draft.get().fields).toMatchObject({ name: 'Asha', message: `Hello\n\n${second}\n\nQ: Tally?` });
});
