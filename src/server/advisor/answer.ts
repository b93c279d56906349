import { fill } from '../../common/fill.ts';
import type { Answer } from '../../model/answers.ts';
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

/** Quotes the passage that answers, or says that there is none. */
export function answerFromSite(message: string, index: SiteIndex, { advisor, synonyms }: SiteData): Answer {
  const query = parseQuery(message, index.language);
  const smallTalk = smallTalkFor(query, advisor.replies.smallTalk, index.language);
  if (smallTalk) return { reply: smallTalk.reply, sources: [], contact: smallTalk.contact };

  const ranking = rank(query, index);
  const { matches } = ranking;
  const isRelevant = relevanceTest(query, ranking, synonyms);
  const close = matches.filter(({ score }) => score >= (matches[0]?.score ?? 0) * RUNNER_UP);
  const best = close.slice(0, MOST_CANDIDATES).find(isRelevant);
  if (!best) return { reply: advisor.replies.noAnswer, sources: [], contact: true };
  // The heading matters: a "Yes" from the FAQ answers its own question, which may not be the visitor's.
  const heading = fill(advisor.replies.from, { source: nameOf(best.passage) });
  const quoted = excerptOf(best.passage, ranking, REPLY_LENGTH);
  const passages = [best, ...close].map(({ passage }) => passage);
  const sources = withoutRepeats(passages, MOST_SOURCES).map((passage) => ({
    title: nameOf(passage),
    url: urlOf(passage, ranking),
  }));
  return { reply: `${heading}\n${quoted}`, sources };
}
