import { termOf } from '../../search/words.ts';
import { isGrammar, QUESTION_WORDS } from '../reading/grammar.ts';
import { tellingTerms, type Token, type Tokeniser } from '../reading/tokens.ts';
import type { KnownQuote } from './known-quotes.ts';

/** The ways in which visitors ask for one quote. */
export interface Phrasings {
  quote: KnownQuote;
  /** The stems of each. */
  ways: string[][];
  stems: Set<string>;
}

/** Search drops "who", "work" and "happen", which are much of what tells one question from another. */
export const stemOf = ({ word, term }: Token): string =>
  term || (word.length > 1 && (QUESTION_WORDS.has(word) || !isGrammar(word)) ? termOf(word) : '');

/** The quote that a writer means by a question of the site, or by some words of an answer. */
export function quoteMeantBy(words: string, quotes: KnownQuote[]): KnownQuote | undefined {
  const placeIn = ({ label, text }: KnownQuote): number =>
    `${label}: ${text}`.toLowerCase().indexOf(words.toLowerCase());
  const holding = quotes.filter((quote) => placeIn(quote) >= 0);
  return (
    quotes.find(({ passage }) => passage.heading === words) ??
    holding.find(({ question }) => question) ??
    holding.find(({ passage }) => passage.kind !== 'opening') ??
    holding[0]
  );
}

/** It also notes their terms on each quote, so that ranking finds it by them. */
export function phrasingsOf(
  asked: Record<string, string[]>,
  quotes: KnownQuote[],
  tokenise: Tokeniser,
): Phrasings[] {
  const written = new Map<KnownQuote, string[]>();
  for (const quote of quotes)
    if (quote.question && quote.isFirst) written.set(quote, [quote.passage.heading]);
  for (const [words, ways] of Object.entries(asked)) {
    const quote = quoteMeantBy(words, quotes);
    if (!quote) continue;
    written.set(quote, [...(written.get(quote) ?? []), ...ways]);
    for (const term of ways.map(tokenise).flatMap(tellingTerms)) quote.terms.asked.add(term);
  }
  return [...written].map(([quote, texts]) => {
    const ways = texts.map((text) => [...new Set(tokenise(text).map(stemOf))].filter(Boolean));
    return { quote, ways, stems: new Set(ways.flat()) };
  });
}
