import type { Language } from './language.ts';
import { wordsIn } from './words.ts';

/** One thing that the visitor mentions, as the wordings that would match it. Each is a list of terms. */
export type Concept = string[][];

export interface Query {
  /** With typos mended. */
  words: string[];
  concepts: Concept[];
}

const LONGEST_PHRASE = 6;

/** These two bound the time that the longest message takes. No real question reaches them. */
const MOST_CORRECTIONS = 20;
const MOST_CONCEPTS = 60;

export function mendTypos(words: string[], { speller }: Language, most: number = MOST_CORRECTIONS): string[] {
  let tries = 0;
  return words.map((word) => (speller.isKnown(word) || ++tries > most ? word : speller.correct(word)));
}

/** The length of the longest phrase with a synonym that starts here, or 1. */
function phraseLength(words: string[], start: number, { synonymsOf }: Language): number {
  let length = Math.min(LONGEST_PHRASE, words.length - start);
  while (length > 1 && synonymsOf(words.slice(start, start + length)).length === 0) length--;
  return length;
}

function conceptOf(phrase: string[], { termsOf, synonymsOf }: Language): Concept {
  const literal = termsOf(phrase);
  // What is left of "how many days" without its small words is not what was asked.
  return [literal.length === phrase.length ? literal : [], ...synonymsOf(phrase)].filter(
    (terms) => terms.length > 0,
  );
}

/** "How much does it cost" mentions the price twice, and should count it once. */
function addConcept(concepts: Concept[], concept: Concept): void {
  const same = concepts.find((other) => other.some((terms) => concept.map(String).includes(String(terms))));
  if (same) same.push(...concept.filter((terms) => !same.map(String).includes(String(terms))));
  else if (concept.length > 0) concepts.push(concept);
}

export function conceptsIn(words: string[], language: Language): Concept[] {
  const concepts: Concept[] = [];
  for (let start = 0; start < words.length && concepts.length < MOST_CONCEPTS;) {
    const end = start + phraseLength(words, start, language);
    addConcept(concepts, conceptOf(words.slice(start, end), language));
    start = end;
  }
  return concepts;
}

/** With `unfinished`, the last word may be only the start of one. */
export function parseQuery(text: string, language: Language, { unfinished = false } = {}): Query {
  const typed = wordsIn(text);
  const last = typed.at(-1) ?? '';
  const completions = unfinished && !language.speller.isOnSite(last) ? language.speller.complete(last) : [];
  const words = mendTypos(completions.length > 0 ? typed.slice(0, -1) : typed, language);

  const concepts = conceptsIn(words, language);
  // Only the likeliest ending brings its synonyms, or "hosp" would lead through "hospitality" to travel.
  const endings = completions.map((word, at) =>
    conceptOf([word], language).slice(0, at === 0 ? undefined : 1),
  );
  addConcept(concepts, endings.flat());
  return { words, concepts };
}
