import type { SiteData } from '../../model/data/index.ts';
import type { Passage } from '../../model/manifest.ts';
import { createSpeller, type Speller } from './spelling.ts';
import { phraseKey, termOf, wordsIn } from './words.ts';

/** How this site and its visitors use words. */
export interface Language {
  speller: Speller;
  /** The terms of each wording that the site has for a word or phrase. */
  synonymsOf(phrase: string[]): string[][];
  /** The terms of the words that carry meaning. */
  termsOf(words: string[]): string[];
  termsIn(text: string): string[];
  /** True for the stem of a word that carries none. */
  isIgnored(stem: string): boolean;
}

/** A typo is far likelier to stand for a keyword or a synonym than for a word in passing. */
const SUBJECT_WEIGHT = 20;

export function learnLanguage(passages: Passage[], { words, ignore }: SiteData['synonyms']): Language {
  const counts = new Map<string, number>();
  function count(texts: string[], weight: number): void {
    for (const word of texts.flatMap(wordsIn)) counts.set(word, (counts.get(word) ?? 0) + weight);
  }
  for (const { title, heading, text, keywords } of passages) {
    count([title, heading, text], 1);
    count(keywords, SUBJECT_WEIGHT);
  }
  count([...Object.entries(words).flat(2), ...ignore], SUBJECT_WEIGHT);

  // Stemming is most of the cost of indexing, so each word of the site is stemmed once.
  const terms = new Map([...counts.keys()].map((word) => [word, termOf(word)]));
  const ignored = new Set(ignore.flatMap(wordsIn));
  const termsOf = (typed: string[]): string[] =>
    typed
      .filter((word) => word.length > 1 && !ignored.has(word))
      .map((word) => terms.get(word) ?? termOf(word));
  const termsIn = (text: string): string[] => termsOf(wordsIn(text));

  const synonyms = new Map<string, string[][]>();
  for (const [ours, theirs] of Object.entries(words)) {
    for (const key of theirs.map((phrase) => phraseKey(wordsIn(phrase))))
      synonyms.set(key, [...(synonyms.get(key) ?? []), ...ours.split(',').map(termsIn)]);
  }
  const ignoredStems = new Set([...ignored].map(termOf));
  return {
    speller: createSpeller(counts),
    synonymsOf: (phrase) => synonyms.get(phraseKey(phrase)) ?? [],
    termsOf,
    termsIn,
    isIgnored: (stem) => ignoredStems.has(stem),
  };
}
