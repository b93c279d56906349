import { memoise } from '../../../common/values.ts';
import { excerptAt, excerptOf, type Excerpt } from '../answers/finding.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { amountsIn } from '../knowledge/money.ts';
import { isPlan } from '../knowledge/priced.ts';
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
        score: isSame && isToThePoint ? among(inPoint) + 10 * among(inAsked) + (isField ? 5 : 0) : 0,
      };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ excerpt }) => excerpt);
}

function othersFor({ text, from }: Excerpt, asked: string, knowledge: Knowledge): Excerpt[] {
  const { quotes, priced, quotedAfterCall } = knowledge;
  const quote = quotes.find(({ passage }) => passage === from?.passage);
  if (!quote) return [];
  const { page, passage, question } = quote;
  const isOfPrice = question?.kinds.has('price');
  if (amountsIn(text).length > 0) {
    const plans = priced.filter((thing) => isPlan(thing) && thing.amounts.some((sum) => text.includes(sum)));
    return isOfPrice && !page.about ? plans.map(({ shownAt, price }) => excerptAt(shownAt, price)) : [];
  }
  if (!page.about) return sameElsewhere(text, passage.heading, asked, knowledge);
  return isOfPrice && page.about === 'offer' && !page.priced && quotedAfterCall
    ? [excerptOf(quotedAfterCall)]
    : [];
}

/** Translated words that say the same as an answer that has no translation. */
export function standInsFor(
  excerpt: Excerpt,
  asked: string,
  knowledge: Knowledge,
  translate: (excerpt: Excerpt) => Excerpt | undefined,
): Excerpt[] {
  const translated = othersFor(excerpt, asked, knowledge).flatMap((other) => translate(other) ?? []);
  // Entries of a data file belong together: a phone number and an email address, or the plans.
  const isEntry = ({ from }: Excerpt): boolean => !from || from.passage.kind === 'data';
  return translated[0] && isEntry(translated[0]) ? translated.filter(isEntry) : translated.slice(0, 1);
}
