import { DETERMINERS } from './grammar.ts';
import { hasCue, isTelling, type Token } from './tokens.ts';

/** Words that name one thing together, such as "dealer portal". */
export interface Phrase {
  tokens: Token[];
  /** The terms that tell it from other things. */
  terms: string[];
  /** The place of its first word in the message. */
  at: number;
  /** The small words between it and the phrase or the punctuation before. */
  leadIn: Token[];
}

const isPart = (token: Token): boolean =>
  isTelling(token) || hasCue([token], 'firm') || (token.term !== '' && hasCue([token], 'plain', 'plan'));

/** The runs of words that no small word, cue or punctuation parts. */
export function phrasesIn(tokens: Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  let leadIn: Token[] = [];
  let open: Phrase | undefined;
  for (const [at, token] of tokens.entries()) {
    if (token.stretch !== tokens[at - 1]?.stretch) [open, leadIn] = [undefined, []];
    if (
      !isPart(token) ||
      hasCue([token], 'price', 'time', 'myTrade') ||
      (token.cues.has('serve') && !token.cues.has('plain'))
    ) {
      if (open) [open, leadIn] = [undefined, []];
      leadIn.push(token);
      continue;
    }
    if (!open) phrases.push((open = { tokens: [], terms: [], at, leadIn }));
    open.tokens.push(token);
    if (isTelling(token) && !token.cues.has('firm')) open.terms.push(token.term);
  }
  return phrases;
}

/** The word that introduces a phrase: "for", in "for my clinic". */
export const introducerOf = ({ leadIn }: Phrase): Token | undefined =>
  leadIn.findLast(({ word }) => !DETERMINERS.has(word) && /\D/.test(word));
