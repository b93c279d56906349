import { fill } from '../../../common/fill.ts';
import { codeOf } from '../../../common/languages.ts';
import type { SiteData } from '../../../model/data/index.ts';
import type { Passage } from '../../../model/manifest.ts';
import { priceIn, priceLists, withTax } from '../../../model/prices.ts';
import { inEachCurrency, monthlyPrice } from '../../../model/views/pricing.ts';
import { isEnglish } from '../../search/english.ts';
import { addressOf } from '../../search/site-index.ts';
import type { Phrase } from '../reading/phrases.ts';
import { tellingTerms, type Tokeniser } from '../reading/tokens.ts';
import { amountsIn } from './money.ts';

/** A tool or a plan: the only things that have a price. */
export interface Priced {
  name: string;
  /** The terms of each of its names. */
  names: string[][];
  /** Terms that may stand beside a name and leave it the same thing: "website", in "website chatbot". */
  companions: Set<string>;
  monthly: number;
  /** Its price in a sentence, and the sums in that. */
  price: string;
  amounts: string[];
  description: string;
  /** What a plan includes, in a sentence. A tool has none. */
  holds?: string;
  /** The opening of a tool's own page. */
  page?: Passage;
  /** Where a page shows its price. */
  shownAt?: Passage;
}

const midSentence = (text: string): string =>
  text.replace(/^\p{Lu}\p{Ll}*\b/u, (word) => (isEnglish(word.toLowerCase()) ? word.toLowerCase() : word));

export function pricedThings(passages: Passage[], data: SiteData, tokenise: Tokeniser): Priced[] {
  const { pricing, texts, advisor, company } = data;
  const termsIn = (text: string): string[] => tellingTerms(tokenise(text));
  const namesOf = (names: string[]): string[][] => names.map(termsIn).filter((terms) => terms.length > 0);
  const perMonth = (id: string): string => inEachCurrency(monthlyPrice(id, data).map(({ line }) => line));
  const shownAt = (name: string): Passage | undefined =>
    passages.find(({ kind, text }) => kind === 'data' && text.startsWith(`${name}: `));

  const tools = pricing.tools.map(
    ({ id, name, alsoCalled = [], description, link, price: monthly }): Priced => {
      const page = passages.find((passage) => passage.kind === 'opening' && addressOf(passage) === link);
      // A page that several tools share names none of them.
      const isOwnPage = pricing.tools.filter((other) => other.link === link).length === 1;
      const own = page && isOwnPage ? [page.title, page.text, ...page.keywords] : [];
      const acronyms = name.match(/\b\p{Lu}{3,}\b/gu) ?? [];
      const price = fill(advisor.replies.toolPrice, { name, price: perMonth(id) });
      return {
        name,
        names: namesOf([
          name,
          id,
          ...(page && isOwnPage ? [page.title, ...page.keywords.slice(0, 1)] : []),
          ...acronyms,
          ...alsoCalled,
        ]),
        companions: new Set([name, description, ...alsoCalled, ...own].flatMap(termsIn)),
        ...{ monthly, price, amounts: amountsIn(price), description },
        page: isOwnPage ? page : undefined,
        shownAt: shownAt(name),
      };
    },
  );

  const list = new Intl.ListFormat(company.language);
  const plans = pricing.plans.map(({ id, name, description, features, monthlyPrice: monthly }): Priced => {
    const yearly = priceLists(pricing).map((prices) =>
      fill(texts.pricing.yearlyTotal, { amount: withTax(priceIn(prices, `${id}-annual`), prices) }),
    );
    const price = fill(advisor.replies.planPrice, {
      name,
      price: perMonth(id),
      yearly: inEachCurrency(yearly),
    });
    // A plan may be called by a word that otherwise only fills, such as Basic.
    const [term = ''] = tokenise(name).flatMap((token) => token.term || []);
    const listed = codeOf(company.language) === 'en' ? features.map(midSentence) : features;
    return {
      name,
      names: termsIn(name).length > 0 ? namesOf([name, id]) : [[term]],
      companions: new Set(),
      ...{ monthly, price, amounts: amountsIn(price), description },
      holds: fill(advisor.replies.planHolds, { name, features: list.format(listed) }),
      shownAt: shownAt(name),
    };
  });
  return [...plans, ...tools];
}

export const isPlan = ({ holds }: Priced): boolean => holds !== undefined;

/** The thing that a phrase is a name for. With one foreign word, as in "negotiation bot", it is something else. */
export function pricedNamedBy({ terms, tokens }: Phrase, things: Priced[]): Priced | undefined {
  const all = tokens.map(({ term }) => term);
  const named = things.filter(({ names, companions }) =>
    names.some(
      (name) =>
        name.every((term) => all.includes(term)) &&
        terms.every((term) => name.includes(term) || companions.has(term)),
    ),
  );
  return named.length === 1 ? named[0] : undefined;
}
