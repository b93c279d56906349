import type { KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import { pagesNamed, touchesPage, type Question } from '../reading/question.ts';
import { hasCue } from '../reading/tokens.ts';
import { subjectOf, type Subject } from './finding.ts';

/** The page that a question is about. In "can it connect to my CRM", that is still "it". */
export function focusOf(
  { tokens, mentions, pointsBack, isSpecific, kinds }: Question,
  subject?: Subject,
): KnownPage | undefined {
  const [named] = pagesNamed(mentions, 'offer', 'project');
  const isOnlyAKind =
    mentions.every(({ isPlain }) => isPlain) ||
    ((kinds.has('time') || kinds.has('worksWith')) && !hasCue(tokens, 'addressed'));
  const carried = pointsBack || isOnlyAKind ? subject?.page : undefined;
  return isSpecific && !kinds.has('time') && pointsBack ? (carried ?? named) : (named ?? carried);
}

/** What "it" will mean after this answer. An answer about the company leaves that as it was. */
export function subjectAfter(
  quote: KnownQuote | undefined,
  focus: KnownPage | undefined,
  { mentions, pointsBack, kinds }: Question,
): Subject | undefined {
  const page = quote?.page.about && quote.page.about !== 'advice' ? quote.page : undefined;
  if (page && (!focus || mentions.some(({ names }) => names.includes(page)))) return subjectOf(page);
  if (focus) return subjectOf(focus);
  if (pointsBack) return undefined;
  if (!quote) return mentions.some(({ isPlain }) => !isPlain) ? {} : undefined;
  const isOfAnyWork = (['time', 'worksWith'] as const).some(
    (kind) => kinds.has(kind) || (quote.passage.kind === 'question' && quote.question?.kinds.has(kind)),
  );
  const isOtherWork =
    (isOfAnyWork && mentions.some(({ isPlain }) => !isPlain)) ||
    mentions.some((mention) => touchesPage(mention, 'offer'));
  return isOtherWork ? {} : undefined;
}
