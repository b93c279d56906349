import SearchableMap from 'minisearch/SearchableMap';
import { isEnglish } from './english.ts';
import { singular, termOf } from './words.ts';

export interface Speller {
  isOnSite(word: string): boolean;
  /** True for any real word too, or "weather" would be mended to "whether". */
  isKnown(word: string): boolean;
  /** The word of the site that was probably meant, or else the same word. */
  correct(word: string): string;
  /** The commonest known words that start this way. */
  complete(start: string): string[];
}

const MOST_COMPLETIONS = 8;

const swapsOf = (word: string): string[] =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

/** `counts` holds the known words, and how likely each is to be typed. */
export function createSpeller(counts: Map<string, number>): Speller {
  const known: SearchableMap<number> = SearchableMap.from(counts);
  for (const [word, count] of counts) {
    const one = singular(word);
    if (!known.has(one) && isEnglish(one)) known.set(one, count);
  }
  const terms = new Set([...counts.keys()].map(termOf));
  const commonestFirst = (words: string[]): string[] =>
    words.sort((a, b) => (known.get(b) ?? 0) - (known.get(a) ?? 0));
  // People rarely get the first letter wrong, while names often differ from a word in that alone.
  const within = (word: string, edits: number): string[] =>
    [...known.fuzzyGet(word, edits).keys()].filter(
      (near) => near[0] === word[0] || (edits === 1 && word.length > 6),
    );

  return {
    isOnSite: (word) => word.length > 1 && known.has(word),
    isKnown: (word) => !/^[a-z]{4,}$/.test(word) || isEnglish(word) || terms.has(termOf(word)),
    correct(word) {
      const oneSlip = [...swapsOf(word).filter((swap) => known.has(swap)), ...within(word, 1)];
      return commonestFirst(oneSlip.length > 0 || word.length < 7 ? oneSlip : within(word, 2))[0] ?? word;
    },
    complete: (start) => commonestFirst([...known.atPrefix(start).keys()]).slice(0, MOST_COMPLETIONS),
  };
}
