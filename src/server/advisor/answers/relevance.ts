import type { KnownPage } from '../knowledge/knowledge.ts';
import { QUALIFIERS } from '../reading/grammar.ts';
import type { Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import type { Candidate } from './ranking.ts';

type Test = (candidate: Candidate) => boolean;

/** These describe other people's trades, so they share their words with most of everyday life. */
const isAboutOthers: Test = ({ quote: { page } }) => Boolean(page.about && page.about !== 'offer');

/** A long message has many words that no page has, so what it does match is judged by itself. */
const STRONG_SCORE = 4.5;
/** More than one everyday word earns. */
const FAIR_SCORE = 1.7;
/** Below this, a match is one everyday word in passing. */
const LEAST_SCORE = 1.4;

/** For a message that speaks of the visitor's business. */
function forBusiness({ tokens, mentions }: Question, hasStrangeWord: boolean): Test {
  const isNamed: Test = ({ quote: { page } }) =>
    Boolean(page.about) && mentions.some(({ names }) => names.includes(page));
  if (hasCue(tokens, 'offTopic'))
    return (match) =>
      match.named > 0 &&
      match.coverage >= 0.5 &&
      (!isAboutOthers(match) || hasCue(tokens, 'myTrade', 'serve'));
  return (match) =>
    isNamed(match) ||
    match.coverage >= 0.6 ||
    match.score >= STRONG_SCORE ||
    (match.score >= FAIR_SCORE && match.named >= (hasStrangeWord ? 0.3 : 0.15));
}

/** For a message that speaks to the company. "Do you offer yoga classes?" names a trade, and wants no system for it. */
function forCompany({ tokens, mentions }: Question, hasStrangeWord: boolean, isFollowUp: boolean): Test {
  const isTradeTalk =
    !hasStrangeWord &&
    (mentions.length > 2 || mentions.some(({ isJargon, wordings }) => isJargon && wordings.length === 1));
  const mayMeanATrade =
    isFollowUp ||
    hasCue(tokens, 'firm') ||
    /\b(i|we) have\b/.test(textOf(tokens)) ||
    tokens.some(({ word }) => QUALIFIERS.has(word) || word === 'help');
  return (match) =>
    match.coverage >=
      (match.named === 0 ? 0.7 : hasStrangeWord ? (match.quote.question ? 0.45 : 0.68) : 0.35) &&
    (!isAboutOthers(match) ||
      (match.named > 0 &&
        (match.quote.page.about !== 'trade' || mayMeanATrade || (isTradeTalk && match.coverage >= 0.8))));
}

/** For a message that could have been typed anywhere. */
function forAnyone({ tokens, mentions, kinds }: Question, hasStrangeWord: boolean): Test {
  const isSentence = hasCue(tokens, 'sentence');
  if (isSentence && kinds.size === 0 && mentions.every(({ isPlain }) => isPlain)) return () => false;
  // One everyday word is found somewhere on any site. Two together, or a term of the trade, is no accident.
  const hasJargon = mentions.some(({ isJargon }) => isJargon);
  const isTelling = mentions.length > 1 || mentions.some(({ wordings }) => wordings.length > 1) || hasJargon;
  return (match) => {
    if (match.named === 0)
      return (
        match.coverage >= 0.9 &&
        (!isSentence ||
          (isTelling &&
            (match.quote.page.about === 'offer' ||
              (mentions.filter(({ isPlain }) => !isPlain).length > 1 && !isAboutOthers(match)))))
      );
    if (isSentence && isAboutOthers(match))
      return match.coverage >= (hasJargon && !hasStrangeWord && match.named >= 0.5 ? 0.6 : 0.9);
    // An everyday word in the title of a card says less than one in a name or a question.
    const isInPassing =
      isSentence &&
      !hasJargon &&
      !match.quote.question &&
      !mentions.some(({ names, touches }) => [...names, ...touches].includes(match.quote.page));
    return match.coverage >= (isInPassing ? 0.8 : hasStrangeWord ? 0.6 : isSentence ? 0.55 : 0.42);
  };
}

/**
 * Tells a quote that answers the question from one that only shares words with it. "Best restaurant in town"
 * and "software for my restaurant" both name a page, so the rest of the wording sets how close it must be.
 */
export function relevanceTest(question: Question, focus: KnownPage | undefined, isFollowUp: boolean): Test {
  const { tokens, mentions } = question;
  const hasStrangeWord = mentions.some(({ isStrange }) => isStrange);
  if (hasCue(tokens, 'business', 'myTrade', 'serve')) return forBusiness(question, hasStrangeWord);
  if (hasCue(tokens, 'offTopic'))
    return (match) => !isAboutOthers(match) && match.named >= 0.5 && match.coverage >= 0.9;

  const test =
    isFollowUp || hasCue(tokens, 'addressed')
      ? forCompany(question, hasStrangeWord, isFollowUp)
      : forAnyone(question, hasStrangeWord);
  // Nobody types a product's own name by accident.
  const isNamedInJargon = mentions.some(({ isJargon, names }) => isJargon && focus && names.includes(focus));
  return (match) =>
    (isNamedInJargon && match.quote.page === focus) ||
    (test(match) && (match.named > 0 || match.score >= LEAST_SCORE));
}
