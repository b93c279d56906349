// Whether a question that the site knows should be answered in place of the best-ranked quote.
import type { KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import type { Question } from '../reading/question.ts';
import type { Likeness } from './asked-before.ts';
import { isOffTheSubject, LEAST_DETAIL } from './fairness.ts';
import { candidateOf, statesDuration, type Candidate } from './ranking.ts';

export const SAME_QUESTION = 0.85;
/** How much more of a question one quote must hold, to be plainly fuller than another. */
export const MARGIN = 0.2;
const LEAST_COVERAGE = 0.6;

/** It only resembles what was asked, and leaves out what that was about. */
function missesThePoint(
  quote: KnownQuote,
  best: Candidate | undefined,
  focus: KnownPage | undefined,
  question: Question,
): boolean {
  const { kinds, isSpecific } = question;
  if (isOffTheSubject(quote, question, focus)) return true;
  if (isSpecific && kinds.has('worksWith') && quote.passage.kind === 'opening') return true;
  const mentions = question.mentions.filter(
    ({ isPlain, names }) => !isPlain && focus && !names.includes(focus),
  );
  if (mentions.length > 0 && candidateOf(quote, { ...question, mentions }).coverage === 0) return true;

  if (!best || best.detail < LEAST_DETAIL || best.coverage < LEAST_COVERAGE) return false;
  const { page } = best.quote;
  const isWanted = page.about !== 'advice' && (focus ? page === focus : !page.about || kinds.size === 0);
  return isWanted && best.coverage - candidateOf(quote, question).coverage >= MARGIN;
}

/** "Does it handle GST?" is about the product, though it is like a question about the tax on its price. */
export function givesWay(
  known: Likeness,
  best: Candidate | undefined,
  focus: KnownPage | undefined,
  question: Question,
): boolean {
  const { kinds } = question;
  if (known.score < SAME_QUESTION && missesThePoint(known.quote, best, focus, question)) return true;
  if (
    kinds.has('time') &&
    known.score < (known.quote.page.about ? Infinity : SAME_QUESTION) &&
    (!statesDuration(known.quote) || (focus && known.quote.page !== focus))
  )
    return true;
  if (best?.quote.page.about === 'trade' && best.detail >= LEAST_DETAIL && best.named > 0)
    return known.score < SAME_QUESTION;
  if (!best || best.quote.page !== focus) return false;
  if (known.quote.page === focus)
    return (
      known.quote.passage.kind === 'opening' &&
      known.score < SAME_QUESTION &&
      best.hasDetail &&
      best.detail >= 0.9
    );
  return best.hasDetail ? best.detail >= 0.9 && Boolean(best.quote.question) : known.score < SAME_QUESTION;
}
