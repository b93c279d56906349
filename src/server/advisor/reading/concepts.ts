import type { Language } from '../../search/language.ts';
import { conceptsIn, type Concept } from '../../search/query.ts';
import type { Kind } from './kind.ts';
import { hasCue, type Token } from './tokens.ts';

/** Every site ignores a single letter. */
const GAP = 'a';
const LONGEST_SET_PHRASE = 4;

/** What some words are about. Numbers, and words that only say what kind of question it is, are left out. */
export function conceptsAsked(tokens: Token[], kinds: Set<Kind>, language: Language): Concept[] {
  const isCue = (token: Token): boolean =>
    hasCue([token], ...kinds) || (token.word === 'much' && token.cues.has('price'));
  const words = tokens.map((token) => (isCue(token) || /^\d+$/.test(token.word) ? GAP : token.word));
  // In a set phrase such as "setup fee", the cue is part of the subject.
  for (let start = 0; start < tokens.length; start++) {
    for (let length = 2; length <= LONGEST_SET_PHRASE; length++) {
      const part = tokens.slice(start, start + length);
      const typed = part.map(({ word }) => word);
      if (part.some((token) => token.term && !isCue(token)) && language.synonymsOf(typed).length > 0)
        words.splice(start, typed.length, ...typed);
    }
  }
  return conceptsIn(words, language);
}
