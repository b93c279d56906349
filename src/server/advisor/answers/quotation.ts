import { isEnglish } from '../../search/english.ts';
import type { Knowledge, KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import type { Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import { askedBefore } from './asked-before.ts';
import { fairnessTest, LEAST_DETAIL } from './fairness.ts';
import { excerptOf, type Finding, type Subject } from './finding.ts';
import { givesWay, MARGIN, SAME_QUESTION } from './near-miss.ts';
import { answerOfKind, generalQuestion, moreAbout, overviewOf } from './page-answers.ts';
import { rankQuotes, type Candidate } from './ranking.ts';
import { relevanceTest } from './relevance.ts';
import { rounded } from './rounding.ts';
import { secondLook } from './second-look.ts';
import { focusOf, subjectAfter } from './subject.ts';
import { wordsFor } from './verdict.ts';

/** Far enough down any ranking, some quote fits by chance. */
const MOST_CANDIDATES = 8;
/** The share of the best score that any other must reach. */
const RUNNER_UP = { answer: 0.6, other: 0.75 };

function bestQuotes(
  question: Question,
  focus: KnownPage | undefined,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Candidate[] {
  const carried = focus && focus !== subject?.page ? undefined : subject?.page;
  const ranked = rankQuotes(question, carried, knowledge).filter(fairnessTest(question, focus, knowledge));
  // "Payment" names a trade, but not in a question that the site answers more fully elsewhere.
  const fullest = Math.max(
    ...ranked.slice(0, MOST_CANDIDATES).map(({ quote, coverage }) => (quote.question ? coverage : 0)),
  );
  const kept = ranked.filter(
    ({ quote, coverage }) =>
      quote.page.about !== 'trade' || question.tellsTrade || coverage >= fullest - MARGIN,
  );
  return kept
    .slice(0, MOST_CANDIDATES)
    .filter(
      ({ score, quote }) =>
        score >= (kept[0]?.score ?? 0) * (quote.question ? RUNNER_UP.answer : RUNNER_UP.other),
    )
    .filter(relevanceTest(question, focus, Boolean(subject)));
}

/** The sentences that answer a question which is not about a price. */
export function quotation(question: Question, subject: Subject | undefined, knowledge: Knowledge): Finding {
  const { tokens, mentions, kinds, isSpecific, pointsBack } = question;
  const focus = focusOf(question, subject);
  const findingOf = (quote: KnownQuote, needsTeam: boolean, others: Candidate[] = []): Finding => ({
    said: [{ text: wordsFor(question, quote), from: quote }],
    also: others.filter((other) => other.quote.amounts.length === 0).map((other) => excerptOf(other.quote)),
    amounts: quote.amounts,
    needsTeam,
    subject: subjectAfter(quote, focus, question),
  });

  const kind = (['time', 'worksWith'] as const).find((one) => kinds.has(one));
  const usual = kind && answerOfKind(kind, focus, knowledge);
  const isOnlyNamed = mentions.every(({ isPlain, names }) => isPlain || (focus && names.includes(focus)));
  if (usual && isOnlyNamed && (focus || kind === 'time')) return findingOf(usual, false);

  const hasStrangeWord = mentions.some(({ isStrange }) => isStrange);
  const [best, ...others] = bestQuotes(question, focus, subject, knowledge);
  const known = askedBefore(question, focus, knowledge);
  if (known && !givesWay(known, best, focus, question))
    return findingOf(known.quote, hasStrangeWord && (kind === 'worksWith' || known.score < SAME_QUESTION));
  if (
    focus &&
    focus === subject?.page &&
    isOnlyNamed &&
    (kinds.has('contents') || (focus.about === 'trade' && kinds.size === 0))
  )
    return { said: moreAbout(focus, knowledge).map(excerptOf) };

  const isOfUs =
    focus ??
    (pointsBack ||
      kind === 'worksWith' ||
      hasCue(tokens, 'addressed', 'business') ||
      mentions.every(({ isSold, isPlain }) => isSold || isPlain));
  const isUnanswered = !best || (kind === 'worksWith' && best.detail < LEAST_DETAIL);
  // The product's own time comes before the time that any project takes.
  const isTooGeneral =
    kind === 'time' && usual?.page === focus && best?.quote.question === generalQuestion('time', knowledge);
  if (usual && isOfUs && (isUnanswered || isTooGeneral))
    return findingOf(usual, hasStrangeWord || kind === 'worksWith');
  if (best) {
    // A sentence that nobody wrote as an answer, on a page that nobody named, may well miss the point.
    const isGuess = !best.quote.question && best.named === 0;
    const isPartial = hasStrangeWord && (isSpecific || kind === 'worksWith' || best.detail < 0.3);
    const finding = findingOf(best.quote, isGuess || isPartial, others);
    return { ...finding, said: rounded(finding.said, best, others, question, knowledge) };
  }

  // A job that is described, and whose product is not named, is answered by saying what that product is.
  const isDescribed = mentions.some(
    ({ names, wordings }) =>
      focus &&
      names.includes(focus) &&
      wordings.every(
        ({ terms, trust }) =>
          trust < 1 || !focus.names.some((name) => terms.every((term) => name.includes(term))),
      ),
  );
  const overview = focus && overviewOf(focus, knowledge);
  if (overview && isDescribed && !pointsBack && !hasCue(tokens, 'offTopic') && !hasStrangeWord)
    return findingOf(overview, true);

  // An unknown name beside a product is most likely other software, so say what the product does work with.
  const hasUnknownName = tokens.some(
    ({ word, term }) =>
      term && !isEnglish(word) && !knowledge.holding(term).some(({ page }) => page === focus),
  );
  const isInUse = /\b(we|i) (use|are using|am using|run everything on)\b/.test(textOf(tokens));
  const connections =
    (isInUse || (focus?.about === 'offer' && hasUnknownName)) && answerOfKind('worksWith', focus, knowledge);
  if (connections && (isInUse || connections.page === focus)) return findingOf(connections, true);

  const nearest = secondLook(question, focus, pointsBack ? subject?.page : undefined, knowledge);
  if (!nearest) return { said: [], subject: subjectAfter(undefined, focus, question) };
  const finding = findingOf(nearest.quote, true);
  return { ...finding, said: rounded(finding.said, nearest, [], question, knowledge) };
}
