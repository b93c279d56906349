import type { KnownQuote } from '../knowledge/knowledge.ts';
import { wordsOf } from '../knowledge/quotes.ts';
import { AUXILIARIES } from '../reading/grammar.ts';
import type { Mention, Question } from '../reading/question.ts';
import { echoOf } from './ranking.ts';

const VERDICT = /^(?:\w+, )?(yes|no)\. /i;
/** How much of the site's question the visitor must have asked. A wrong "No" turns a customer away. */
const LEAST_ECHO = { yes: 0.3, no: 0.8 };

export const withoutVerdict = (words: string): string => words.replace(VERDICT, '');

/** A quote's "Yes" or "No" answers the site's question, and to another it may say the opposite of the truth. */
export function wordsFor(question: Question, quote: KnownQuote): string {
  const words = wordsOf(quote);
  const verdict = VERDICT.exec(words)?.[1]?.toLowerCase() as keyof typeof LEAST_ECHO | undefined;
  if (!verdict) return words;
  const isAnswered = ({ wordings, isPlain, names }: Mention): boolean =>
    isPlain ||
    names.includes(quote.page) ||
    wordings.some(
      ({ terms, trust }) =>
        trust === 1 && terms.every((term) => quote.terms.heading.has(term) || quote.terms.text.has(term)),
    );
  // "Even on annual plans?" goes on from an earlier question, which the verdict knows nothing of.
  const isWhole = question.tokens.some(({ word }) => AUXILIARIES.has(word));
  // "Is there a cancellation fee?" is not "Can I cancel?".
  const isOfItsKind = [...question.kinds].every((kind) => quote.question?.kinds.has(kind));
  const isSame =
    isWhole &&
    isOfItsKind &&
    question.mentions.every(isAnswered) &&
    echoOf(quote, question) >= LEAST_ECHO[verdict];
  return isSame ? words : withoutVerdict(words);
}
