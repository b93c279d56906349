import type { Passage } from '../../../model/manifest.ts';
import { isEverydayTerm } from '../../search/english.ts';
import type { Language } from '../../search/language.ts';
import type { Concept } from '../../search/query.ts';
import { conceptsAsked } from '../reading/concepts.ts';
import { kindsOf, type Kind } from '../reading/kind.ts';
import { hasCue, type Tokeniser } from '../reading/tokens.ts';
import { amountsIn } from './money.ts';
import type { KnownPage } from './pages.ts';
import type { Priced } from './priced.ts';
import { isAnswer, quotesIn, type Quote } from './quotes.ts';

/** A question that the site asks and answers itself. */
export interface SiteQuestion {
  passage: Passage;
  page: KnownPage;
  kinds: Set<Kind>;
  /** What it is about, apart from its kind and the name of its page. */
  concepts: Concept[];
  isForOtherTrades: boolean;
}

export interface KnownQuote extends Quote {
  page: KnownPage;
  question?: SiteQuestion;
  amounts: string[];
  /** It states a term of sale: it is on the page with the plans, or answers a question about fees or paying. */
  isAboutPaying: boolean;
  /** It describes what goes wrong without the company's help. */
  isProblem: boolean;
  /** `asked` holds the terms of a writer's other ways of asking for it. */
  terms: Record<'label' | 'text' | 'heading' | 'asked', Set<string>>;
}

interface Reader {
  language: Language;
  tokenise: Tokeniser;
  priced: Priced[];
  isName(term: string): boolean;
}

const isAmong = (concept: Concept, terms: string[]): boolean =>
  concept.some((wording) => wording.every((term) => terms.includes(term)));

/** The site's question is read in the same way as the visitor's, so that the two meet halfway. */
function questionOf(
  passage: Passage,
  page: KnownPage,
  { language, tokenise, isName }: Reader,
): SiteQuestion | undefined {
  if (!isAnswer(passage) && !/^how /i.test(passage.heading)) return undefined;
  const tokens = tokenise(passage.heading);
  const kinds = kindsOf(tokens, isName);
  if (!isAnswer(passage) && !kinds.has('time')) return undefined;
  const ownName = page.about ? page.names.flat() : [];
  const concepts = conceptsAsked(tokens, kinds, language).filter((concept) => !isAmong(concept, ownName));
  return { passage, page, kinds, concepts, isForOtherTrades: hasCue(tokens, 'notListed') };
}

export function knownQuotesIn(passage: Passage, page: KnownPage, reader: Reader): KnownQuote[] {
  const { language, tokenise, priced } = reader;
  const question = questionOf(passage, page, reader);
  const literal = language.termsIn(passage.heading);
  const setPhrases = question?.concepts.filter((concept) => !isAmong(concept, literal)) ?? [];
  const heading = new Set([...literal, ...setPhrases.flat(2)]);
  const isPricingPage = priced[0]?.shownAt?.title === passage.title;
  const isFeeQuestion = Boolean(question?.kinds.has('price') && question.concepts.length > 0);
  const isOfProblems = hasCue(tokenise(passage.label ?? ''), 'problems');
  // A price is read from the data, so that none is ever chosen by the words around it.
  const listed = priced.find(({ name }) => passage.kind === 'data' && passage.text.startsWith(`${name}: `));

  return quotesIn(listed ? { ...passage, text: listed.holds ?? '' } : passage).map((quote) => {
    const [label, text] = [language.termsIn(quote.label), language.termsIn(quote.text)];
    // The name of a step, such as "Open" or "Test", says no more than any word under it.
    const isSlight = label.length === 1 && label.every(isEverydayTerm);
    return {
      ...{ ...quote, page, question },
      amounts: amountsIn(`${quote.label} ${quote.text}`),
      isAboutPaying:
        isPricingPage ||
        (isFeeQuestion && !page.about) ||
        (passage.kind === 'question' && hasCue(tokenise(quote.text), 'paying')),
      isProblem: isOfProblems || hasCue(tokenise(quote.label), 'problems'),
      terms: {
        heading,
        asked: new Set(),
        label: new Set(isSlight ? [] : label),
        text: new Set([...text, ...label]),
      },
    };
  });
}
