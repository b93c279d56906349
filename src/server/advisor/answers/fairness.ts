import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import type { Question } from '../reading/question.ts';
import { hasCue } from '../reading/tokens.ts';
import type { Candidate } from './ranking.ts';

/** How much of a specific question a quote must hold, beside the name of its page. */
export const LEAST_DETAIL = 0.5;
const NEARLY_ALL = 0.9;

/** Rules out what would mislead, however many words it shares with the question. */
export function fairnessTest(
  { tokens, mentions, kinds, isSpecific, pointsBack }: Question,
  focus: KnownPage | undefined,
  { thresholds }: Knowledge,
): (candidate: Candidate) => boolean {
  const named = new Set([focus, ...mentions.flatMap(({ names }) => names)]);
  const isOwnTrade = hasCue(tokens, 'myTrade', 'serve');
  const hasJargon = mentions.some(({ isJargon }) => isJargon);
  return ({ quote: { page, passage, amounts, question }, detail, hasDetail, coverage }) => {
    const { about } = page;
    const isClientsSaving = about === 'project' && page === focus;
    if (!isClientsSaving && amounts.some((amount) => !thresholds.includes(amount))) return false;
    if (about === 'trade' && !named.has(page) && !(hasJargon && coverage >= NEARLY_ALL)) return false;

    // What is true of one product says nothing about another.
    const isElsewhere = focus?.about === 'offer' && about && page !== focus;
    if (isElsewhere && isSpecific && (!named.has(page) || pointsBack || about === 'trade')) return false;
    if (kinds.has('time'))
      return detail >= LEAST_DETAIL && (about ? about !== 'trade' && named.has(page) : hasDetail);
    if (!isSpecific) return true;

    if (passage.kind === 'opening')
      return (
        !hasDetail ||
        about === 'project' ||
        (about === 'trade' && isOwnTrade) ||
        (!about && detail >= NEARLY_ALL)
      );
    if (!focus) return about !== 'trade' || detail >= LEAST_DETAIL;
    return detail >= (about || question ? LEAST_DETAIL : NEARLY_ALL);
  };
}
