import type { Knowledge, KnownQuote } from '../knowledge/knowledge.ts';
import { namesPage, type Question } from '../reading/question.ts';
import { hasCue, isTelling } from '../reading/tokens.ts';
import { askedBefore } from './asked-before.ts';
import type { Finding, Subject } from './finding.ts';
import { rankQuotes } from './ranking.ts';
import { wordsFor } from './verdict.ts';

/** "Is there a set-up fee?" and "Is GST extra?" speak of money, and ask for no price. */
export function termsOfSale(
  question: Question,
  things: Subject[],
  knowledge: Knowledge,
): Finding | undefined {
  const { tokens, kinds } = question;
  const mentions = question.mentions.filter((mention) => !namesPage(mention, 'offer'));
  const isTerm = (quote: KnownQuote): boolean =>
    quote.isAboutPaying &&
    quote !== knowledge.quotedAfterCall &&
    quote.amounts.every((amount) => knowledge.thresholds.includes(amount));
  const findingOf = (quote: KnownQuote): Finding => ({
    said: [{ text: wordsFor(question, quote), from: quote }],
    amounts: quote.amounts,
  });

  const hasSetPhrase = mentions.some(({ wordings }) => wordings.some(({ terms }) => terms.length > 1));
  const saysMore =
    tokens.some(isTelling) ||
    hasSetPhrase ||
    hasCue(tokens, 'contents') ||
    mentions.some(({ wordings }) => wordings.length > 1);
  if (!saysMore || things.some(({ priced }) => priced)) return undefined;

  const isOfWork = things.some(({ page }) => page);
  const known = askedBefore(question, undefined, knowledge);
  if (known && isTerm(known.quote) && known.score >= (isOfWork ? 0.8 : 0.55)) return findingOf(known.quote);
  if (
    (isOfWork && !kinds.has('contents')) ||
    mentions.every(({ isPlain }) => isPlain) ||
    !(hasSetPhrase || tokens.some(isTelling))
  )
    return undefined;
  const best = rankQuotes({ ...question, mentions, kinds: new Set() }, undefined, knowledge).find(
    ({ quote, coverage, named }) =>
      isTerm(quote) && coverage >= 0.6 && (named >= 0.4 || kinds.has('contents')),
  );
  return best && findingOf(best.quote);
}
