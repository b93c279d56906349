import { memoise } from '../../../common/values.ts';
import type { Manifest } from '../../../model/manifest.ts';
import { isGrammar } from '../../advisor/reading/grammar.ts';
import { isEnglish } from '../english.ts';
import { singular, wordsIn } from '../words.ts';
import { loanFinder, type LoanFinder } from './loan-words.ts';

/** The words of the site's own language, which a message in another may hold too. */
export interface OriginalWords {
  has(word: string): boolean;
  /** A page may quote a word of another language, which does not make it English. */
  isCommon(word: string): boolean;
  /** On a page, or among the synonyms. */
  isOnSite(word: string): boolean;
  findLoan: LoanFinder;
}

export const originalWordsOf = memoise(({ passages, data }: Manifest): OriginalWords => {
  const { words, asked, cues, offTopic } = data.synonyms;
  const subjects = passages.flatMap(({ title, keywords }) => [title, ...keywords]).flatMap(wordsIn);
  const written = new Set([
    ...subjects,
    ...passages.flatMap(({ heading, text }) => wordsIn(`${heading} ${text}`)),
    ...Object.values(asked).flat().flatMap(wordsIn),
  ]);
  const synonyms = [...Object.entries(words).flat(2), ...Object.values(cues).flat(), ...offTopic];
  // Of two words that sound alike, the earlier is taken.
  const known = new Set(
    [...subjects, ...synonyms.flatMap(wordsIn), ...written].flatMap((word) => [singular(word), word]),
  );
  return {
    has: (word) => /\d/.test(word) || written.has(word) || (word.length > 2 && isEnglish(word)),
    isCommon: (word) =>
      word.length > 2 ? isEnglish(word) : isGrammar(word) || /^(no|hi|go|up|ok)$/.test(word),
    isOnSite: (word) => known.has(word),
    findLoan: loanFinder(known),
  };
});
