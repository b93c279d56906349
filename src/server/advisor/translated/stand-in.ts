import { memoise } from '../../../common/values.ts';
import { excerptOf, type Excerpt } from '../answers/finding.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { amountsIn } from '../knowledge/money.ts';
import { sentencesIn } from '../knowledge/quotes.ts';

/** How much of a sentence the answer must hold too. */
const LEAST_SHARE = 0.65;
const LEAST_TERMS = 2;
/** With none of the question's words, it must have this many of the answer's first sentence. */
const LEAST_OF_POINT = 4;

const companySentences = memoise(({ quotes, index }: Knowledge) =>
  quotes
    .filter(({ page, amounts }) => !page.about && amounts.length === 0)
    .flatMap((from) =>
      sentencesIn(from.text).map((text) => ({
        text,
        from,
        terms: [...new Set(index.language.termsIn(text))],
      })),
    ),
);

/** What the company says of itself on one page, such as where it is, it often says on another too. Closest first. */
function sameElsewhere(answer: string, heading: string, asked: string, knowledge: Knowledge): Excerpt[] {
  const { termsIn } = knowledge.index.language;
  const point = sentencesIn(answer).find((sentence) => sentence.includes(' ')) ?? '';
  const [inAnswer, inPoint, inAsked] = [`${heading} ${answer}`, point, asked].map(termsIn);
  return companySentences(knowledge)
    .map(({ terms, ...excerpt }) => {
      const among = (others: string[] = []): number => terms.filter((term) => others.includes(term)).length;
      const isField = excerpt.from.passage.kind === 'data';
      const isSame = among(inAnswer) >= Math.max(LEAST_TERMS + Number(!isField), terms.length * LEAST_SHARE);
      const isToThePoint = among(inAsked) > 0 || among(inPoint) >= (isField ? LEAST_TERMS : LEAST_OF_POINT);
      return {
        excerpt,
        score: isSame && isToThePoint ? among(inPoint) + 10 * among(inAsked) : 0,
      };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ excerpt }) => excerpt);
}

/** Translated words that say the same as an answer whose own page is not translated. */
export function standInsFor(
  { text, from }: Excerpt,
  asked: string,
  knowledge: Knowledge,
  translate: (excerpt: Excerpt) => Excerpt | undefined,
): Excerpt[] {
  const { quotes, quotedAfterCall } = knowledge;
  const quote = quotes.find(({ passage }) => passage === from?.passage);
  if (!quote || amountsIn(text).length > 0) return [];
  const { page, passage, question } = quote;
  const isQuotedWork = page.about === 'offer' && !page.priced && question?.kinds.has('price');
  const others = page.about
    ? isQuotedWork && quotedAfterCall
      ? [excerptOf(quotedAfterCall)]
      : []
    : sameElsewhere(text, passage.heading, asked, knowledge);
  const translated = others.flatMap((excerpt) => translate(excerpt) ?? []);
  // A phone number and an email address are lines of one passage.
  const first = translated[0]?.from?.passage;
  return translated.filter((one, at) => at === 0 || (first?.kind === 'data' && one.from?.passage === first));
}
