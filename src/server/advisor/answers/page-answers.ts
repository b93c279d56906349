import type { Knowledge, KnownPage, KnownQuote, SiteQuestion } from '../knowledge/knowledge.ts';
import { MOST_SENTENCES, sentencesIn } from '../knowledge/quotes.ts';
import type { Kind } from '../reading/kind.ts';
import { hasCue } from '../reading/tokens.ts';

/** The site's question of one kind that is about nothing in particular. The FAQ comes first. */
export function generalQuestion(kind: Kind, { questions }: Knowledge): SiteQuestion | undefined {
  const isInFaq = ({ passage }: SiteQuestion): number => Number(passage.kind === 'question');
  return questions
    .filter(({ page, kinds, passage }) => !page.about && kinds.has(kind) && passage.heading.endsWith('?'))
    .sort((a, b) => isInFaq(b) - isInFaq(a) || a.concepts.length - b.concepts.length)[0];
}

/** A page's own answer to a kind of question, or else the site's. */
export function answerOfKind(
  kind: Kind,
  page: KnownPage | undefined,
  knowledge: Knowledge,
): KnownQuote | undefined {
  const own = knowledge.questions.find(
    (question) => question.page === page && page.about === 'offer' && question.kinds.has(kind),
  );
  const question = own ?? generalQuestion(kind, knowledge);
  return (
    question && knowledge.quotes.find((quote) => quote.question === question && quote.amounts.length === 0)
  );
}

export const overviewOf = (page: KnownPage, { quotes }: Knowledge): KnownQuote | undefined =>
  quotes.find(({ passage }) => passage === page.opening);

/** The start of the section that says what came of a client's project. */
export const resultOf = (page: KnownPage, { quotes, tokenise }: Knowledge): KnownQuote | undefined =>
  quotes.find((quote) => quote.page === page && hasCue(tokenise(quote.passage.label ?? ''), 'results'));

/** The sentences of a page's body that say most about what its opening promises. */
export function moreAbout(page: KnownPage, { quotes }: Knowledge): KnownQuote[] {
  const [overview, ...body] = quotes.filter(
    (quote) => quote.page === page && !quote.question && quote.amounts.length === 0,
  );
  const promised = new Set([...(overview?.terms.text ?? []), ...page.keywords.flat()]);
  const shared = ({ terms }: KnownQuote): number =>
    [...promised].filter((term) => terms.text.has(term) || terms.label.has(term)).length;
  const [best, ...others] = body.toSorted((a, b) => shared(b) - shared(a));
  if (!best) return overview ? [overview] : [];
  const next = others.find(
    ({ passage, label, text }) =>
      passage === best.passage &&
      label !== best.label &&
      sentencesIn(`${best.text} ${text}`).length <= MOST_SENTENCES,
  );
  return body.filter((quote) => quote === best || quote === next);
}
