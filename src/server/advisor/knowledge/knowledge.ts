import { memoise } from '../../../common/values.ts';
import { definitionOf } from '../../../model/collections/index.ts';
import type { SiteData } from '../../../model/data/index.ts';
import type { Passage } from '../../../model/manifest.ts';
import { formatMoney, priceLists, THRESHOLD } from '../../../model/prices.ts';
import { addressOf, type SiteIndex } from '../../search/site-index.ts';
import { hasPhrase, wordsIn } from '../../search/words.ts';
import { createTokeniser, type Tokeniser } from '../reading/tokens.ts';
import { knownQuotesIn, type KnownQuote, type SiteQuestion } from './known-quotes.ts';
import { pageOf, type KnownPage } from './pages.ts';
import { phrasingsOf, type Phrasings } from './phrasings.ts';
import { pricedThings, type Priced } from './priced.ts';

export type { KnownPage, KnownQuote, SiteQuestion };

/** The site as the advisor sees it: what each page is about, what has a price, and what can be quoted. */
export interface Knowledge {
  index: SiteIndex;
  data: SiteData;
  tokenise: Tokeniser;
  pages: KnownPage[];
  priced: Priced[];
  questions: SiteQuestion[];
  quotes: KnownQuote[];
  phrasings: Phrasings[];
  /** The quotes that hold a term, in their text, label or heading. */
  holding(term: string): KnownQuote[];
  /** Those that hold every one of some terms. */
  holdingAll(terms: string[]): KnownQuote[];
  /** The pages that have a term in a name or a keyword. */
  calledBy(term: string): KnownPage[];
  /** True for a term in the name of something for sale. */
  isName(term: string): boolean;
  /** True for a term in the titles of several things for sale, such as "automation". */
  isCommon(term: string): boolean;
  /** Where the site says that other work is quoted. */
  quotedAfterCall?: KnownQuote;
  /** Sums that belong to the terms of payment, and are the price of nothing. */
  thresholds: string[];
}

/** Of older ones only the opening is learnt, so that an archive costs little time and memory. */
const MOST_ARTICLES = 100;

/** A trade's own term, such as "food cost", asks for no price. */
function withTradeTerms(synonyms: SiteData['synonyms'], openings: Passage[]): SiteData['synonyms'] {
  const trades = openings.filter((opening) => definitionOf(opening).describes === 'trade');
  const terms = trades.flatMap(({ keywords }) => keywords).filter((keyword) => keyword.includes(' '));
  return { ...synonyms, cues: { ...synonyms.cues, notAsking: [...synonyms.cues.notAsking, ...terms] } };
}

function lookUpBy<Item>(items: Item[], termsOf: (item: Item) => string[]): (term: string) => Item[] {
  const holders = new Map<string, Item[]>();
  for (const item of items) {
    for (const term of new Set(termsOf(item))) {
      if (!holders.has(term)) holders.set(term, []);
      holders.get(term)?.push(item);
    }
  }
  return (term) => holders.get(term) ?? [];
}

function whereQuoted(quotes: KnownQuote[], { synonyms }: SiteData): KnownQuote | undefined {
  const saying = quotes.filter(
    ({ page, text, amounts }) =>
      !page.about && amounts.length === 0 && hasPhrase(wordsIn(text), synonyms.cues.quoted),
  );
  return (
    saying.find(({ question, isFirst }) => question && isFirst) ??
    saying.find(({ question }) => question) ??
    saying[0]
  );
}

function learn(index: SiteIndex, data: SiteData): Knowledge {
  const { passages, language } = index;
  const openings = passages.filter(({ kind }) => kind === 'opening');
  const tokenise = createTokeniser(language, withTradeTerms(data.synonyms, openings));
  const priced = pricedThings(passages, data, tokenise);
  const pages = new Map(
    openings.map((opening) => [opening.url, pageOf(opening, priced, tokenise, language)]),
  );
  const forSale = [...pages.values()].filter(({ about }) => about === 'offer');
  const nameTerms = new Set([...priced, ...forSale].flatMap(({ names }) => names.flat()));
  const isName = (term: string): boolean => nameTerms.has(term);

  const archive = new Set([...pages.values()].filter(({ about }) => about === 'advice').slice(MOST_ARTICLES));
  const quotes = passages.flatMap((passage) => {
    const page = pages.get(addressOf(passage));
    return page && (passage === page.opening || !archive.has(page))
      ? knownQuotesIn(passage, page, { language, tokenise, priced, isName })
      : [];
  });
  const phrasings = phrasingsOf(data.synonyms.asked, quotes, tokenise);
  const holding = lookUpBy(quotes, ({ terms }) => [...terms.text, ...terms.heading, ...terms.asked]);
  return {
    ...{ index, data, tokenise, priced, quotes, phrasings, isName },
    pages: [...pages.values()],
    questions: [...new Set(quotes.flatMap(({ question }) => question ?? []))],
    holding,
    holdingAll: ([first = '', ...rest]) =>
      holding(first).filter(({ terms }) =>
        rest.every((term) => terms.text.has(term) || terms.heading.has(term) || terms.asked.has(term)),
      ),
    calledBy: lookUpBy([...pages.values()], ({ names, keywords }) => [...names, ...keywords].flat()),
    isCommon: (term) => forSale.filter(({ names: [title] }) => title?.includes(term)).length > 2,
    quotedAfterCall: whereQuoted(quotes, data),
    thresholds: priceLists(data.pricing).map(({ currency, prices }) =>
      formatMoney(prices[THRESHOLD] ?? data.pricing.paymentPlan.over, currency),
    ),
  };
}

const learntFrom = memoise((index: SiteIndex) => memoise((data: SiteData) => learn(index, data)));

/** Worked out once for each build. */
export const knowledgeOf = (index: SiteIndex, data: SiteData): Knowledge => learntFrom(index)(data);
