// Finds the English word in डॅशबोर्ड or सॉफ़्टवेयर, so that no list need name it.
import { distance } from 'fastest-levenshtein';
import { asDevanagari, lettersOf } from './sounds.ts';

/** `slips` is the share of its letters that differ. */
export type LoanFinder = (spelling: string) => { word: string; slips: number } | undefined;

/** Too many words share fewer consonants than this. */
const LEAST_CONSONANTS = 3;
const MOST_SLIPS = 0.4;
/** English has no such sounds: its t and d are written ट and ड. */
const NATIVE = /[खघछठढणतदधभळषऋ]|\u0943/;

/** Roughly as it is said in India. */
const asSaid = (word: string): string =>
  word
    .replace(/(?<=.)(ti|ssi|si|ci)(?=on|al|ent)/g, 'sh')
    .replace(/ture/g, 'cher')
    .replace(/igh/g, 'ai')
    .replace(/tch/g, 'ch')
    .replace(/ea/g, 'i')
    .replace(/oa/g, 'o')
    .replace(/(?<=s)ch|^ch(?=em)|(?<=te)ch/g, 'k')
    .replace(/c(?=[eiy])/g, 's')
    .replace(/d?g(?=e|y|i[nts])(?!ing|et)/g, 'j')
    .replace(/qu/g, 'kv')
    .replace(/^wh/, 'w')
    .replace(/(?<=[aoe])w(?![aeio])/g, 'u')
    .replace(/(?<=[^aeiou])y/g, 'i')
    .replace(/a(?=[^aeiou](e|i[a-z]))|a[iy]/g, 'e')
    .replace(/i(?=[^aeiou]e[ds]?$)/, 'ai')
    .replace(/(?<=..[^aeiou])e(?=s?$|ment)/, '');

/** The letters that both scripts agree on. An s is often written as the z that it sounds like. */
const skeletonOf = (letters: string): string =>
  letters
    .replace(/^(?:y(?=u)|[aeiou])/, 'A')
    .replace(/[aeiouyh]/g, '')
    .replaceAll('j', 's')
    .replaceAll('m', 'n')
    .replace(/(.)\1+/g, '$1');

const withoutShortVowels = (letters: string): string =>
  letters.replace(/(?<!^)a|(?<!^)[eu](?=[rnl][^aeiou]|[rnl]$)|(?<=s)o(?=n)/g, '');

export function loanFinder(words: Iterable<string>): LoanFinder {
  const bySkeleton = new Map<string, { word: string; said: string }[]>();
  for (const word of words) {
    if (!/^[a-z]{3,}$/.test(word)) continue;
    const letters = lettersOf(asSaid(word));
    const skeleton = skeletonOf(letters);
    if (!bySkeleton.has(skeleton)) bySkeleton.set(skeleton, []);
    bySkeleton.get(skeleton)?.push({ word, said: withoutShortVowels(letters) });
  }
  return (spelling) => {
    const written = asDevanagari(spelling);
    if (NATIVE.test(written)) return undefined;
    // These vowels are those of "bot" and "chat".
    const letters = lettersOf(written.replace(/ऑ|\u0949/g, 'ओ').replace(/[ॲऐ]|अ?[\u0945\u0948]/g, 'आ'));
    const [skeleton, typed] = [skeletonOf(letters), withoutShortVowels(letters)];
    const most = skeleton.length < LEAST_CONSONANTS ? 0 : MOST_SLIPS;
    return (bySkeleton.get(skeleton) ?? [])
      .map(({ word, said }) => ({ word, slips: distance(typed, said) / Math.max(typed.length, said.length) }))
      .filter(({ slips }) => slips <= most && typed.length > 2)
      .sort((a, b) => a.slips - b.slips)[0];
  };
}
