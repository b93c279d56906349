import type { SiteData } from '../data/index.ts';
import { currencyName, priceIn, priceLists, withTax } from '../prices.ts';

type Tool = SiteData['pricing']['tools'][number];

/** In each currency: the figure, the words after it, and both as one line. */
export const monthlyPrice = (id: string, { pricing, texts }: SiteData) =>
  priceLists(pricing).map((list) => {
    const [amount, period] = [priceIn(list, id), withTax(texts.labels.perMonth, list)];
    return { amount, period, line: `${amount} ${period}` };
  });

export type MonthlyPrice = ReturnType<typeof monthlyPrice>;

/** The price of the tool whose page this is. */
export function priceAt(address: string, data: SiteData): MonthlyPrice | undefined {
  const tool = data.pricing.tools.find(({ link }) => link === address);
  return tool && monthlyPrice(tool.id, data);
}

/** Plain text cannot follow the visitor's choice, so it gives both. */
export const inEachCurrency = (lines: string[]): string => lines.join(' / ');

export const toolText = ({ id, name, description }: Tool, data: SiteData): string =>
  `${name}: ${inEachCurrency(monthlyPrice(id, data).map(({ line }) => line))}\n${description}`;

/** None on a site with one currency. */
export function currencyChoice({ company, pricing, texts }: SiteData) {
  if (!pricing.second) return undefined;
  const options = priceLists(pricing).map(({ currency }) => ({
    id: currency,
    label: currencyName(currency, company.language),
  }));
  return { label: texts.pricing.currency, options };
}

export type CurrencyChoice = NonNullable<ReturnType<typeof currencyChoice>>;
