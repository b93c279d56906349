import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loanFinder } from '../../src/server/search/translated/loan-words.ts';
import { lettersOf, shapeOf, soundOf, spellingsIn } from '../../src/server/search/translated/sounds.ts';

const SEEDED = { seed: 16, numRuns: 300 };

const sounds = (text) => spellingsIn(text).map((spelling) => soundOf(lettersOf(spelling)));
const shapes = (text) => spellingsIn(text).map(shapeOf);

/** Each has its ways of being written in Devanagari, and then in Latin letters. */
const CONSONANTS = [
  [
    ['क', 'क\u093c', '\u0958'],
    ['k', 'q'],
  ],
  [['ख'], ['kh']],
  [['च'], ['ch', 'chh']],
  [
    ['ज', 'ज\u093c'],
    ['j', 'z'],
  ],
  [['ट'], ['t', 'tt']],
  [['ध'], ['dh', 'd']],
  [
    ['फ', 'फ\u093c'],
    ['f', 'ph'],
  ],
  [['ळ'], ['l']],
  [
    ['व', '\u200dव'],
    ['v', 'w'],
  ],
  [
    ['श', 'ष'],
    ['sh', 's'],
  ],
];
const VOWELS = [
  [
    ['ा', 'ॉ'],
    ['a', 'aa'],
  ],
  [
    ['ि', 'ी'],
    ['i', 'ee'],
  ],
  [
    ['ु', 'ू'],
    ['u', 'oo'],
  ],
  [
    ['े', 'ै', 'ॅ'],
    ['e', 'ai'],
  ],
  [
    ['ो', 'ौ'],
    ['o', 'au'],
  ],
  [
    ['ां', 'ाँ'],
    ['an', 'aan'],
  ],
];

/** One word, spelt twice in Devanagari and once in Latin letters. */
const spelt = ([own, latin]) =>
  fc.tuple(fc.constantFrom(...own), fc.constantFrom(...own), fc.constantFrom(...latin));
const anyOf = (letters) => fc.constantFrom(...letters).chain(spelt);
const spellings = fc
  .tuple(
    fc.array(fc.tuple(anyOf(CONSONANTS), anyOf(VOWELS)), { minLength: 1, maxLength: 4 }),
    anyOf(CONSONANTS),
  )
  .map((parts) =>
    [0, 1, 2].map((way) => [...parts[0].flat(), parts[1]].map((letter) => letter[way]).join('')),
  );

test('a word has one sound, however it is spelt in either script', () => {
  fc.assert(
    fc.property(spellings, ([one, other, latin]) => {
      expect(shapes(one)).toEqual(shapes(other));
      expect(sounds(one)).toEqual(sounds(latin));
    }),
    SEEDED,
  );
});

test('reading any text twice changes nothing, and leaves only Latin digits', () => {
  const indian = fc.integer({ min: 0x900, max: 0x9ff }).map((code) => String.fromCodePoint(code));
  const text = fc.string({ unit: fc.oneof(indian, fc.constantFrom(...'aZ9 ,’\u200c\u200d')), maxLength: 30 });
  fc.assert(
    fc.property(text, (typed) => {
      const words = spellingsIn(typed);
      expect(spellingsIn(words.join(' ')).map((word) => word.normalize())).toEqual(
        words.map((word) => word.normalize()),
      );
      expect(words.join('')).not.toMatch(/[०-९০-৯\p{Cf}]/u);
    }),
    SEEDED,
  );
});

test.each([
  ['किंमत', 'kimmat'],
  ['क़ीमत', 'keemat'],
  ['कंपनी', 'kampani'],
  ['तुमचं', 'tumcha'],
  ['नमस्कार', 'namaskar'],
  ['चाहिए', 'chahiye'],
  ['કિંમત', 'kimat'],
])('%s sounds like %s', (own, latin) => {
  expect(sounds(own)).toEqual(sounds(latin));
});

test('its own script keeps apart what Latin letters do not', () => {
  expect(new Set(['काम', 'कम', 'सात', 'साथ'].flatMap(shapes)).size).toBe(4);
});

test('a change of script ends a word, and digits become Latin', () => {
  expect(spellingsIn('Tallyमधून ५०,००० रुपये')).toEqual(['tally', 'मधून', '50000', 'रुपये']);
});

test('an English word is found by its sound, and a native word is not taken for one', () => {
  const find = loanFinder(['dashboard', 'integration', 'policy', 'please', 'software', 'most']);
  const found = ['डॅशबोर्ड', 'इंटीग्रेशन', 'पॉलिसी', 'सॉफ्टवेयर', 'मस्त'].map((word) => find(word)?.word);
  expect(found).toEqual(['dashboard', 'integration', 'policy', 'software', undefined]);
});
