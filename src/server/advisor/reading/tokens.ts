import type { SiteData } from '../../../model/data/index.ts';
import type { Language } from '../../search/language.ts';
import { mendTypos } from '../../search/query.ts';
import { phraseKey, singular, wordsIn } from '../../search/words.ts';
import { isGrammar } from './grammar.ts';

type Synonyms = SiteData['synonyms'];
/** These say whom a message is for, and may overlap with any other cue. */
const TONES = ['addressed', 'business', 'sentence', 'offTopic'] as const;

export type Cue = keyof Synonyms['cues'] | (typeof TONES)[number];

export interface Token {
  word: string;
  /** Its indexed form. Empty for a word that says nothing of the subject. */
  term: string;
  /** The number of its sentence, and of its stretch between any punctuation. */
  sentence: number;
  stretch: number;
  cues: Set<Cue>;
}

export type Tokeniser = (text: string) => Token[];

const SENTENCE_END = /[?!;\n।]|(?<!\b(?:rs|no|vs))\.(?!\w)/i;
const PAUSE = /[,:](?!\d)|\s[-–—]\s/;
/** One slip turns Rome into "role", so a short word with a capital in mid-sentence is taken as typed. */
const SHORT_NAME = /(?<=[a-z] )[A-Z][a-z]{3,4}\b/g;
/** Fewer than search allows, since the earlier questions are read too. */
const MOST_CORRECTIONS = 6;
const LONGEST_CUE = 6;

function cuesByPhrase(synonyms: Synonyms): Map<string, Cue[]> {
  const table = new Map<string, Cue[]>();
  const lists = [...Object.entries(synonyms.cues), ...TONES.map((tone) => [tone, synonyms[tone]] as const)];
  for (const [cue, phrases] of lists)
    for (const key of phrases.map((phrase) => phraseKey(wordsIn(phrase))))
      table.set(key, [...(table.get(key) ?? []), cue as Cue]);
  return table;
}

function markCues(tokens: Token[], table: Map<string, Cue[]>): void {
  const keys = tokens.map(({ word }) => singular(word));
  for (let start = 0; start < tokens.length; start++) {
    for (let end = start + 1; end <= start + LONGEST_CUE; end++) {
      if (tokens[end - 1]?.stretch !== tokens[start]?.stretch) break;
      for (const cue of table.get(keys.slice(start, end).join(' ')) ?? [])
        for (const token of tokens.slice(start, end)) token.cues.add(cue);
    }
  }
  for (const { cues } of tokens) {
    if (cues.has('notAsking')) for (const cue of ['price', 'time', 'worksWith'] as const) cues.delete(cue);
    // "How much time" starts like a question about money.
    if (cues.has('time')) cues.delete('price');
  }
}

/** Splits a text into words, with typos mended and the site's cues marked. */
export function createTokeniser(language: Language, synonyms: Synonyms): Tokeniser {
  const table = cuesByPhrase(synonyms);
  return (text) => {
    const places = text
      .replaceAll('&', ' and ')
      .replace(/\p{Sc}(?= ?\d)/gu, ' price ')
      .split(SENTENCE_END)
      .flatMap((whole, sentence) => whole.split(PAUSE).map((part) => ({ part, sentence })))
      .flatMap(({ part, sentence }, stretch) => wordsIn(part).map((word) => ({ word, sentence, stretch })));
    const shortNames = new Set(text.match(SHORT_NAME)?.flatMap(wordsIn));
    const typed = places.map(({ word }) => word);
    const mended = mendTypos(typed, language, MOST_CORRECTIONS);
    const tokens = places.map((place, at): Token => {
      const word =
        table.has(singular(place.word)) || shortNames.has(place.word) ? place.word : (mended[at] ?? '');
      const term = isGrammar(word) ? '' : (language.termsOf([word])[0] ?? '');
      return { ...place, word, term, cues: new Set() };
    });
    markCues(tokens, table);
    return tokens;
  };
}

export const hasCue = (tokens: Token[], ...wanted: Cue[]): boolean =>
  tokens.some(({ cues }) => wanted.some((cue) => cues.has(cue)));

/** A word that names something, as against one that asks or merely fills. */
export const isTelling = (token: Token): boolean =>
  /\D/.test(token.term) &&
  !hasCue([token], 'price', 'cheapest', 'time', 'compare', 'contents', 'plain', 'plan');

export const tellingTerms = (tokens: Token[]): string[] => tokens.filter(isTelling).map(({ term }) => term);

export const textOf = (tokens: Token[]): string => tokens.map(({ word }) => word).join(' ');
