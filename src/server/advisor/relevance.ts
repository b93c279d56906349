import { definitionOf } from '../../model/collections/index.ts';
import type { SiteData } from '../../model/data/index.ts';
import type { Query } from '../search/query.ts';
import type { Match, Ranking } from '../search/rank.ts';
import { isEnglish } from '../search/english.ts';
import { hasPhrase } from '../search/words.ts';

/** These describe other people's trades, so they share their words with most of everyday life. */
const isAboutATrade = ({ passage }: Match): boolean => Boolean(definitionOf(passage).search);

/** A long message has many words that no page has, so what it does match is judged by itself. */
const STRONG_SCORE = 2.8;

/**
 * Tells a match that answers the question from one that only shares words with it. "Best restaurant in town"
 * and "software for my restaurant" both name a page, so the rest of the wording sets how close it must be.
 */
export function relevanceTest(
  { words, concepts }: Query,
  { hasStrangeWord }: Ranking,
  cues: SiteData['synonyms'],
): (match: Match) => boolean {
  const has = (phrases: string[]): boolean => hasPhrase(words, phrases);
  if (has(cues.business)) {
    if (has(cues.offTopic)) return ({ coverage, named }) => named > 0 && coverage >= 0.5;
    return ({ coverage, named, score }) =>
      coverage >= 0.5 || named >= (hasStrangeWord ? 0.35 : 0.15) || score >= STRONG_SCORE;
  }
  if (has(cues.offTopic))
    return (match) => !isAboutATrade(match) && match.named >= 0.5 && match.coverage >= 0.9;

  if (has(cues.addressed)) {
    return (match) =>
      match.coverage >= (match.named === 0 ? 0.8 : hasStrangeWord ? 0.45 : 0.3) &&
      (match.named > 0 || !isAboutATrade(match));
  }

  // One everyday word is found somewhere on any site. Two together, or a term of the trade, is no accident.
  const hasJargon = !words.every(isEnglish);
  const isSpecific = concepts.length > 1 || concepts.some((wordings) => wordings.length > 1) || hasJargon;
  const isSentence = has(cues.sentence);
  return (match) => {
    if (match.named === 0)
      return match.coverage >= 0.9 && (!isSentence || (isSpecific && !isAboutATrade(match)));
    if (isSentence && isAboutATrade(match))
      return match.coverage >= (hasJargon && !hasStrangeWord && match.named >= 0.5 ? 0.6 : 0.9);
    return match.coverage >= (hasStrangeWord ? 0.6 : isSentence ? 0.48 : 0.42);
  };
}
