// One form for the many spellings of a word: किंमत, किमत, kimmat and keemat.
import { latinDigits } from '../../../common/languages.ts';

const LONGEST_WORD = 32;
/** The anusvara of कंपनी is an m. */
const NASAL = /(?<!^)n(?=[pbm])/g;

const SOUNDS = {
  k: 'कख',
  g: 'गघ',
  c: 'चछ',
  j: 'जझ',
  t: 'टठतथ',
  d: 'डढदध',
  n: 'ङञणन\u0901\u0902',
  p: 'प',
  f: 'फ',
  b: 'बभ',
  m: 'म',
  y: 'य',
  r: 'र',
  l: 'लळ',
  v: 'व',
  s: 'शषस',
  h: 'ह',
  a: 'अआऑ\u093e\u0949',
  i: 'इई\u093f\u0940',
  u: 'उऊ\u0941\u0942',
  e: 'एऐऍॲ\u0947\u0948\u0945',
  o: 'ओऔ\u094b\u094c',
  ru: 'ऋ\u0943',
};
const LATIN = new Map(
  Object.entries(SOUNDS).flatMap(([sound, letters]) => [...letters].map((letter) => [letter, sound])),
);

/** Unicode lays out the scripts from Bengali to Malayalam as it does Devanagari, so one table reads them all. */
export const asDevanagari = (word: string): string =>
  word.replace(/[\u0980-\u0d7f]/g, (letter) => String.fromCharCode(0x900 + (letter.charCodeAt(0) % 0x80)));

/** Lower-case words, without joiners, nuktas or accents. A change of script ends a word: "Tallyमधून" is two. */
export function spellingsIn(text: string): string[] {
  const plain = latinDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Mn}(?<=[\u0300-\u036f\u093c])|\p{Default_Ignorable_Code_Point}|['’]|(?<=\d),(?=\d)/gu, '');
  const words = plain.match(/[a-z\d]+|(?:(?![a-z])[\p{L}\p{M}])+/gu) ?? [];
  return words.map((word) => word.slice(0, LONGEST_WORD));
}

export const isLatin = (word: string): boolean => /^[a-z\d]/.test(word);

const fromLatin = (word: string): string =>
  word
    .replace(/c(?!c?h)|q/g, 'k')
    .replaceAll('x', 'ks')
    .replaceAll('z', 'j')
    .replaceAll('w', 'v')
    .replaceAll('ph', 'f')
    .replaceAll('dny', 'gy')
    .replace(/(?<=[kgcjtdbsvmn])h+/g, '')
    .replace(/ee+/g, 'i')
    .replace(/oo+/g, 'u');

const fromDevanagari = (word: string): string =>
  word
    .replace(/अ[\u0945\u0948]/g, 'ए')
    .replaceAll('ज्ञ', 'ग्य')
    .replace(/(?<=[वमन])\u094dह/g, '')
    // A last anusvara is the vowel of spoken Marathi's तुमचं, or else a nasal that many leave out.
    .replace(/(?<=[क-ह])\u0902$/, 'आ')
    .replace(/[\u0901\u0902]$/, '')
    .replace(/[\u0900-\u097f]/g, (letter) => LATIN.get(letter) ?? '');

/** In its own script, without what people spell either way: long vowels, nasals, and ॉ for ा. */
export const shapeOf = (spelling: string): string =>
  asDevanagari(spelling)
    .replace(/अ[\u0945\u0948]/g, 'ए')
    .replace(/(?<=[क-ह])\u0902$/, 'ए')
    .replace(/[\u0901\u0902]|[ङञणनम]\u094d(?=[क-म])|\u094d$/g, '')
    .replace(/[आ-औॲ]|[\u093e-\u094c]/g, (vowel) => LATIN.get(vowel) ?? vowel)
    .replace(/(?<=[aeiou])य(?=[ei])/g, '')
    .replaceAll('ष', 'श');

/** In Latin letters, without what people spell either way: long vowels, aspirates and doubled letters. */
export const lettersOf = (spelling: string): string =>
  (isLatin(spelling) ? fromLatin(spelling) : fromDevanagari(asDevanagari(spelling)))
    .replace(/(?<=[aeiou])y(?=[ei])/g, '')
    .replace(/iy(?=[aou])/g, 'i')
    .replace(/a+[ie]/g, 'e')
    .replace(/a+u|ou/g, 'o')
    .replace(NASAL, 'm')
    .replace(/(\D)\1+/g, '$1');

/** Devanagari writes no short a, and Latin letters do not tell it from a long one. So those within a word go. */
export const soundOf = (letters: string): string =>
  letters
    .replace(/(?<!^)a(?!$)/g, '')
    .replace(NASAL, 'm')
    .replace(/(\D)\1+/g, '$1');

/** What stays when a word is inflected. */
export const rootOf = (letters: string): string => letters.replace(/(?<=..)[aeiou]+$/, '');
