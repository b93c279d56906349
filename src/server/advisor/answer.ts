import { fill } from '../../common/fill.ts';
import type { AdvisorRequest, Answer, Evidence } from '../../model/answers.ts';
import type { SiteData } from '../../model/data/index.ts';
import type { Passage } from '../../model/manifest.ts';
import { excerptOf, urlOf } from '../search/excerpt.ts';
import { parseQuery } from '../search/query.ts';
import { rank, withoutRepeats } from '../search/rank.ts';
import type { SiteIndex } from '../search/site-index.ts';
import { relevanceTest } from './relevance.ts';
import { smallTalkFor } from './small-talk.ts';

const MOST_SOURCES = 3;
/** Far enough down any ranking, some passage fits by chance. */
const MOST_CANDIDATES = 4;
/** A source must score this share of the best. */
const RUNNER_UP = 0.5;
const REPLY_LENGTH = 520;

const nameOf = ({ kind, title, heading }: Passage): string =>
  kind === 'question' ? heading : [title, heading].filter(Boolean).join(': ');

export interface SiteAnswer {
  answer: Answer;
  /** Empty for small talk and for a question that is declined. */
  evidence: Evidence[];
}

/** Quotes the passage that answers, or says that there is none. */
export function answerFromSite(
  { message }: Pick<AdvisorRequest, 'message' | 'history'>,
  index: SiteIndex,
  { advisor, synonyms }: SiteData,
): SiteAnswer {
  const query = parseQuery(message, index.language);
  const smallTalk = smallTalkFor(query, advisor.replies.smallTalk, index.language);
  if (smallTalk)
    return { answer: { reply: smallTalk.reply, sources: [], contact: smallTalk.contact }, evidence: [] };

  const ranking = rank(query, index);
  const { matches } = ranking;
  const isRelevant = relevanceTest(query, ranking, synonyms);
  const close = matches.filter(({ score }) => score >= (matches[0]?.score ?? 0) * RUNNER_UP);
  const best = close.slice(0, MOST_CANDIDATES).find(isRelevant);
  if (!best) return { answer: { reply: advisor.replies.noAnswer, sources: [], contact: true }, evidence: [] };
  // The heading matters: a "Yes" from the FAQ answers its own question, which may not be the visitor's.
  const heading = fill(advisor.replies.from, { source: nameOf(best.passage) });
  const quoted = excerptOf(best.passage, ranking, REPLY_LENGTH);
  const passages = [best, ...close].map(({ passage }) => passage);
  const evidence = withoutRepeats(passages, MOST_SOURCES).map((passage) => ({
    title: nameOf(passage),
    url: urlOf(passage, ranking),
    text: excerptOf(passage, ranking, REPLY_LENGTH),
  }));
  const sources = evidence.map(({ title, url }) => ({ title, url }));
  return { answer: { reply: `${heading}\n${quoted}`, sources }, evidence };
}
