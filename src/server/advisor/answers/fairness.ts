import type { Knowledge, KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import type { Question } from '../reading/question.ts';
import { textOf } from '../reading/tokens.ts';
import type { Candidate } from './ranking.ts';

/** How much of a specific question a quote must hold, beside the name of its page. */
export const LEAST_DETAIL = 0.5;
const NEARLY_ALL = 0.9;

/** Of a product, "can it run in our office?" does not ask where ours is. The FAQ and the terms hold for all. */
export const isOffTheSubject = (
  { page, passage, isAboutPaying }: KnownQuote,
  { pointsBack }: Question,
  focus?: KnownPage,
): boolean =>
  pointsBack && focus?.about === 'offer' && !page.about && passage.kind !== 'question' && !isAboutPaying;

/** Rules out what would mislead, however many words it shares with the question. */
export function fairnessTest(
  asked: Question,
  focus: KnownPage | undefined,
  { thresholds }: Knowledge,
): (candidate: Candidate) => boolean {
  const { tokens, tellsTrade, mentions, kinds, isSpecific, pointsBack } = asked;
  const named = new Set([focus, ...mentions.flatMap(({ names }) => names)]);
  const hasJargon = mentions.some(({ isJargon }) => isJargon);
  const hasRareWord = mentions.some(({ weight }) => weight >= 1);
  const wantsCount = kinds.size === 0 && textOf(tokens).includes('how many');
  return ({ quote, detail, hasDetail, coverage, named: share }) => {
    const { page, passage, text, amounts, question, isProblem } = quote;
    if (isOffTheSubject(quote, asked, focus)) return false;
    const { about } = page;
    const isClientsSaving = about === 'project' && page === focus;
    if (!isClientsSaving && amounts.some((amount) => !thresholds.includes(amount))) return false;
    if (wantsCount && !/\d/.test(text) && !(question && share > 0)) return false;
    // Being the right kind of answer is not enough.
    if ((coverage === 0 || (about && mentions.length === 0)) && page !== focus) return false;
    if (about === 'trade' && !named.has(page) && !(hasJargon && coverage >= NEARLY_ALL)) return false;

    // What is true of one product says nothing about another.
    const isElsewhere = focus?.about === 'offer' && about && page !== focus;
    if (isElsewhere && isSpecific && (!named.has(page) || pointsBack || about === 'trade')) return false;
    if (kinds.has('time'))
      return (
        detail >= LEAST_DETAIL &&
        (about
          ? about !== 'trade' && named.has(page)
          : hasDetail && (share > 0 || (question?.kinds.has('time') ?? hasRareWord)))
      );
    if (kinds.has('worksWith') && !about && !question) return false;
    if (!isSpecific) return true;
    if (isProblem) return false;

    if (passage.kind === 'opening')
      return (
        !hasDetail ||
        about === 'project' ||
        (about === 'trade' && (tellsTrade || detail >= NEARLY_ALL)) ||
        (!about && detail >= NEARLY_ALL)
      );
    if (!focus) return about !== 'trade' || detail >= LEAST_DETAIL;
    // An answer about the company must be about the thing asked, and not merely mention it.
    return about
      ? detail >= LEAST_DETAIL
      : question
        ? detail >= LEAST_DETAIL && (share > 0 || passage.kind === 'question')
        : detail >= NEARLY_ALL;
  };
}
