import type { SiteData } from './data/index.ts';

type Pricing = SiteData['pricing'];

export const THRESHOLD = 'payment-threshold';

/** All prices in one currency. */
export interface PriceList {
  currency: string;
  taxNote?: string;
  /** By the id of a tool or plan, or of a plan with -annual. */
  prices: Partial<Record<string, number>>;
}

export function formatMoney(amount: number, currency: string): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  return amount.toLocaleString(locale, { style: 'currency', currency, minimumFractionDigits: digits });
}

/** As in "US dollars". */
export function currencyName(currency: string, language = 'en'): string {
  const format = new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay: 'name' });
  return format.formatToParts(2).find(({ type }) => type === 'currency')?.value ?? currency;
}

/** The site's own currency, then the second if there is one. */
export function priceLists({
  currency,
  taxNote,
  plans,
  tools,
  second,
}: Pricing): [PriceList, ...PriceList[]] {
  const prices = Object.fromEntries([
    ...plans.map(({ id, monthlyPrice }) => [id, monthlyPrice]),
    ...plans.map(({ id, annualPrice }) => [`${id}-annual`, annualPrice]),
    ...tools.map(({ id, price }) => [id, price]),
  ]);
  return [{ currency, taxNote, prices }, ...(second ? [second] : [])];
}

/** The check refuses a list that lacks a price. */
export const priceIn = ({ prices, currency }: PriceList, id: string): string =>
  formatMoney(prices[id] ?? 0, currency);

export const withTax = (words: string, { taxNote }: PriceList): string =>
  taxNote ? `${words} ${taxNote}` : words;
