import type { Knowledge } from '../knowledge/knowledge.ts';
import { MOST_SENTENCES, sentencesIn } from '../knowledge/quotes.ts';
import type { Question } from '../reading/question.ts';
import { hasCue } from '../reading/tokens.ts';
import { excerptOf, type Excerpt } from './finding.ts';
import type { Candidate } from './ranking.ts';

const NEARLY_AS_GOOD = 0.85;

/** Adds to a short quote what belongs beside it, while the reply stays within its few sentences. */
export function rounded(
  said: Excerpt[],
  best: Candidate,
  others: Candidate[],
  { isSpecific, tellsTrade, tokens }: Question,
  { quotes }: Knowledge,
): Excerpt[] {
  const { page, passage, question, text } = best.quote;
  const own = sentencesIn(text);
  const room = MOST_SENTENCES - own.length;
  if (question || passage.kind !== 'section' || room === 0 || page.about === 'advice') return said;

  // Someone who tells us their trade first wants to hear that it is one we serve.
  const overview = quotes.find((quote) => quote.passage === page.opening);
  const isOfTheirs = tellsTrade || hasCue(tokens, 'business', 'addressed');
  if (overview && !isSpecific && isOfTheirs && (page.about === 'trade' || page.about === 'project'))
    return [{ text: sentencesIn(overview.text)[0] ?? '', from: overview }, ...said];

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
