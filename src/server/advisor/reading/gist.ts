import { hasCue, type Token } from './tokens.ts';

/** It bounds the time that the longest message takes. Few real ones are longer. */
const MOST_WORDS = 60;

/** Of a long message, the sentences most likely to be the question: those with a cue, then the last and the first. */
export function gistOf(tokens: Token[]): Token[] {
  if (tokens.length <= MOST_WORDS) return tokens;
  const sentences: Token[][] = [];
  for (const token of tokens) (sentences[token.sentence] ??= []).push(token);
  const whole = sentences.filter(Boolean);
  const asking = whole.filter((sentence) =>
    hasCue(sentence, 'price', 'time', 'worksWith', 'myTrade', 'addressed'),
  );
  const kept = new Set([...asking.reverse(), whole.at(-1) ?? [], ...whole].flat());
  const gist = new Set([...kept].slice(0, MOST_WORDS));
  return tokens.filter((token) => gist.has(token));
}
