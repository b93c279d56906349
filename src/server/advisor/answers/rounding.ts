import type { Knowledge } from '../knowledge/knowledge.ts';
import { MOST_SENTENCES, sentencesIn } from '../knowledge/quotes.ts';
import { QUESTION_WORDS } from '../reading/grammar.ts';
import type { Question } from '../reading/question.ts';
import { excerptOf, firstSentenceOf, type Excerpt } from './finding.ts';
import { overviewOf, resultOf } from './page-answers.ts';
import { echoOf, type Candidate } from './ranking.ts';
import { withoutVerdict } from './verdict.ts';

const NEARLY_AS_GOOD = 0.85;
/** With this much of a page's own question asked, its answer needs no lead-in. */
const SAME_ENOUGH = 0.6;

/** It is put in words, and is neither a question of fact nor two or three keywords. */
const tellsNeed = ({ isSpecific, pointsBack, kinds, tokens }: Question): boolean =>
  !isSpecific &&
  !pointsBack &&
  kinds.size === 0 &&
  !QUESTION_WORDS.has(tokens[0]?.word ?? '') &&
  (tokens.length > 3 || tokens.some(({ term }) => !term));

/** Adds to a quote what belongs beside it: what its page offers, a project's result, or a second short point. */
export function rounded(
  said: Excerpt[],
  best: Candidate,
  others: Candidate[],
  asked: Question,
  knowledge: Knowledge,
): Excerpt[] {
  const { page, passage, question, text } = best.quote;
  const own = sentencesIn(text);
  const room = MOST_SENTENCES - own.length;
  const result =
    page.about === 'project' && passage === page.opening && room > 0 && resultOf(page, knowledge);
  if (result) return [...said, firstSentenceOf(result)];
  if (passage.kind !== 'section' || (question && room === 0) || page.about === 'advice') return said;

  // Someone who tells us their trade or their need first wants to hear what we have for it.
  const overview = overviewOf(page, knowledge);
  if (overview && page.about && tellsNeed(asked) && echoOf(best.quote, asked) < SAME_ENOUGH)
    return [
      firstSentenceOf({ ...overview, url: best.quote.url }),
      ...said.map((part) => ({ ...part, text: withoutVerdict(part.text) })),
    ];
  if (question || room === 0) return said;

  const second = others.find(({ quote, score, detail }) => {
    const theirs = sentencesIn(quote.text);
    const fits =
      theirs.length <= room &&
      !theirs.some((sentence) => own.includes(sentence)) &&
      quote.amounts.length === 0;
    const isBody = quote.page === page && quote.passage.kind === 'section' && !quote.question;
    return fits && isBody && score >= best.score * NEARLY_AS_GOOD && detail >= best.detail;
  });
  return second && best.hasDetail ? [...said, excerptOf(second.quote)] : said;
}
