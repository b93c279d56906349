import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import { QUESTION_WORDS } from '../reading/grammar.ts';
import type { Question } from '../reading/question.ts';
import { hasCue } from '../reading/tokens.ts';
import { fairnessTest } from './fairness.ts';
import { rankQuotes, type Candidate } from './ranking.ts';

/** What about two telling words earn. */
const LEAST_SCORE = 2.4;
const LEAST_DETAIL = 0.2;
/** Fewer words than this are a search for something, where more tell of a situation. */
const SHORTEST_STORY = 6;

/** "How do solar panels work?" and "Best gym for beginners" could be asked of anyone. */
function isGeneralKnowledge({ tokens }: Question): boolean {
  const [first] = tokens;
  if (hasCue(tokens, 'offTopic')) return true;
  if (hasCue(tokens, 'addressed', 'business', 'myTrade')) return false;
  return QUESTION_WORDS.has(first?.word ?? '') || /^(best|top|good|tell|explain)$/.test(first?.word ?? '');
}

/**
 * People tell their situation in many words that no page has, so the right quote may hold only a small share
 * of them. Before declining, the best quote is judged by what it does hold.
 */
export function secondLook(
  question: Question,
  focus: KnownPage | undefined,
  subject: KnownPage | undefined,
  knowledge: Knowledge,
): Candidate | undefined {
  const { tokens, mentions, kinds } = question;
  if (isGeneralKnowledge(question) || kinds.has('time')) return undefined;
  const isFair = fairnessTest({ ...question, isSpecific: false }, focus, knowledge);
  const best = rankQuotes(question, subject, knowledge).find(
    (match) => !match.quote.isProblem && isFair(match),
  );
  if (!best || best.score < LEAST_SCORE) return undefined;

  const { page, passage } = best.quote;
  const isOpening = passage === page.opening;
  const isStory = tokens.length >= SHORTEST_STORY;
  if (page.about === 'trade') {
    const hasClauses = tokens.some(({ stretch }) => stretch > 0);
    return isOpening && isStory && hasClauses && mentions.some(({ names }) => names.includes(page))
      ? best
      : undefined;
  }
  const isWorthShowing = {
    company: true,
    advice: false,
    project: isOpening && isStory,
    // What a product is does not answer a question about one of its features.
    offer:
      (isStory || hasCue(tokens, 'addressed', 'business')) && !(isOpening && focus && question.isSpecific),
  }[page.about ?? 'company'];
  const isElsewhere = focus?.about === 'offer' && page !== focus;
  return isWorthShowing && !isElsewhere && best.detail >= LEAST_DETAIL ? best : undefined;
}
