import { stemmer } from 'stemmer';

/** Longer than any real word. It bounds the cost of stemming and spelling. */
const LONGEST_WORD = 32;

const SHORTHAND = new Map(
  Object.entries({
    u: 'you',
    ur: 'your',
    r: 'are',
    wat: 'what',
    wht: 'what',
    abt: 'about',
    hv: 'have',
    hw: 'how',
  }),
);

/** The stemmer would merge each of these with a word that means something else: customer with custom. */
const KEPT_APART = new Set(
  `booking busy community customer developer engineer fitness government hospitality marketing news opening production
   timing trading university useful`.split(/\s+/),
);

/** Lower-case words without accents or punctuation. The vowel signs of Indian scripts stay. */
export function wordsIn(text: string): string[] {
  // IT is a subject and "it" is not, unless everything is in capitals.
  const marked = /[a-z]/.test(text) || text.trim() === 'IT' ? text.replace(/\bIT\b/g, 'infotech') : text;
  const plain = marked
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]|(?<=\d),(?=\d)/g, '');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(
    (word) => SHORTHAND.get(word) ?? word.slice(0, LONGEST_WORD),
  );
}

export const singular = (word: string): string =>
  word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<=ch|sh|ss)es$|(?<![su])s$/, '') : word;

/** The form in which a word is indexed, which "invoices" and "invoicing" share. */
export function termOf(word: string): string {
  const kept = [word, singular(word)].find((form) => KEPT_APART.has(form));
  return kept ?? stemmer(word.replace(/(?<=.{3})is(e[ds]?|ing|ation)$/, 'iz$1'));
}

/** A phrase in the form in which it is looked up. Stems would be too loose here: "timings" is not "time". */
export const phraseKey = (words: string[]): string => words.map(singular).join(' ');

export function hasPhrase(words: string[], phrases: string[]): boolean {
  const text = ` ${phraseKey(words)} `;
  return phrases.some((phrase) => text.includes(` ${phraseKey(wordsIn(phrase))} `));
}
