import { fill } from '../../common/fill.ts';
import type { AdvisorRequest, Answer, Evidence } from '../../model/answers.ts';
import type { SiteData } from '../../model/data/index.ts';
import type { Passage } from '../../model/manifest.ts';
import { addressOf, type SiteIndex } from '../search/site-index.ts';
import type { Excerpt, Finding } from './answers/finding.ts';
import { follow } from './conversation.ts';
import { knowledgeOf } from './knowledge/knowledge.ts';
import { showsOnly } from './knowledge/money.ts';
import { isAnswer } from './knowledge/quotes.ts';

export interface SiteAnswer {
  answer: Answer;
  /** Empty for small talk and for a question that is declined. */
  evidence: Evidence[];
}

export const MOST_SOURCES = 3;
const MOST_EVIDENCE = 4;

/** A heading can hold a sum too. */
function nameOf({ kind, title, heading }: Passage, amounts: string[]): string {
  const parts = kind === 'question' ? [heading] : kind === 'data' ? [title] : [title, heading];
  return (
    parts.filter((part) => part && showsOnly(part, amounts)).join(': ') ||
    (showsOnly(title, amounts) ? title : '…')
  );
}

const withoutRepeats = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] =>
  items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);

export function answerOf(
  { said, also = [], amounts = [], needsTeam }: Finding,
  replies: SiteData['advisor']['replies'],
): SiteAnswer {
  // Every reply passes here, so no page's words can carry a sum that the question did not earn.
  const mayShow = ({ text, from }: Excerpt): boolean => !from || showsOnly(text, amounts);
  const shown = withoutRepeats(said.filter(mayShow), ({ text }) => text);
  if (shown.length === 0)
    return { answer: { reply: replies.noAnswer, sources: [], contact: true }, evidence: [] };

  // The heading matters: a "Yes" answers the site's own question, which may not be the visitor's.
  const first = shown[0]?.from?.passage;
  const isOnePage =
    shown.length > 1 &&
    shown.every(
      ({ from }) =>
        from && from.passage.title === first?.title && (first.kind === 'opening' || !isAnswer(from.passage)),
    );
  const sourceOf = (passage: Passage): string =>
    nameOf(isOnePage ? { ...passage, heading: '' } : passage, amounts);
  const headings = shown.map(({ from }) => from && fill(replies.from, { source: sourceOf(from.passage) }));
  const lines = shown.flatMap(({ text }, at) => [headings[at] !== headings[at - 1] && headings[at], text]);
  const evidence = withoutRepeats([...shown, ...also.filter(mayShow)], ({ text }) => text)
    .flatMap(({ text, from }) =>
      from ? [{ title: nameOf(from.passage, amounts), url: from.url, text }] : [],
    )
    .slice(0, MOST_EVIDENCE);
  const sources = withoutRepeats(evidence, addressOf)
    .slice(0, MOST_SOURCES)
    .map(({ title, url }) => ({ title, url }));
  return {
    answer: { reply: lines.filter(Boolean).join('\n'), sources, ...(needsTeam && { contact: true }) },
    evidence,
  };
}

/** Quotes the sentences that answer, or says that there are none. */
export const answerFromSite = (
  { message, history = [] }: Pick<AdvisorRequest, 'message' | 'history'>,
  index: SiteIndex,
  data: SiteData,
): SiteAnswer => answerOf(follow(message, history, knowledgeOf(index, data)), data.advisor.replies);
