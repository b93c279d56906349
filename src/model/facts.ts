import { capitalised } from '../common/capitalised.ts';
import { localeOf } from '../common/languages.ts';
import { mapDeep } from '../common/values.ts';
import type { SiteData } from './data/index.ts';
import { givenFacts } from './given-facts.ts';
import { formatMoney, priceIn, priceLists, THRESHOLD, withTax, type PriceList } from './prices.ts';

export const FACT_MARK = /\[\[\s*([\w-]+)\s*\]\]/g;
const SHIELDED = '[\u2060[';

/** Keeps the [[brackets]] in a code sample from being filled. Filling takes the shield off again. */
export const shieldFacts = (code: string): string => code.replaceAll('[[', SHIELDED);

/** A copy of the value in which each known [[id]] is replaced. */
export function fillFacts<Value>(value: Value, facts: Record<string, string>): Value {
  const fill = (mark: string, typed: string): string => {
    const id = typed.toLowerCase();
    const value = Object.hasOwn(facts, id) ? (facts[id] ?? mark) : mark;
    // A count is a word, and may start a sentence.
    return typed.startsWith('Count-') ? capitalised(value) : value;
  };
  return mapDeep(value, (part) =>
    typeof part === 'string' ? part.replace(FACT_MARK, fill).replaceAll(SHIELDED, '[[') : undefined,
  ) as Value;
}

const factsOfList = (list: PriceList, ids: string[]): Record<string, string> =>
  Object.fromEntries(ids.map((id) => [`price-${id}`, withTax(priceIn(list, id), list)]));

export function priceFacts(pricing: SiteData['pricing'], language = 'en'): Record<string, string> {
  const { currency, refundDays, paymentPlan } = pricing;
  const [list] = priceLists(pricing);
  const stages = paymentPlan.stages.map(({ share, when }) => `${share}% ${when}`);
  return {
    ...factsOfList(list, Object.keys(list.prices)),
    'refund-days': String(refundDays),
    [THRESHOLD]: formatMoney(paymentPlan.over, currency),
    'payment-stages': new Intl.ListFormat(localeOf(language)).format(stages),
  };
}

export function secondPriceFacts(pricing: SiteData['pricing']): Record<string, string> {
  const [first, second] = priceLists(pricing);
  if (!second) return {};
  const threshold =
    second.prices[THRESHOLD] === undefined ? undefined : { [THRESHOLD]: priceIn(second, THRESHOLD) };
  return { ...factsOfList(second, Object.keys(first.prices)), ...threshold };
}

export function companyFacts(company: SiteData['company']): Record<string, string> {
  const { name, email, phone, city, country, hours, booking = '/contact', video = '/portfolio' } = company;
  return { company: name, email, phone, city, country, hours, booking, video };
}

/** The figures in facts.yaml, with the built-in ones. `counts` is the number of listed files in each collection. */
export function collectFacts(
  data: Partial<SiteData>,
  counts: Record<string, number>,
): Record<string, string> {
  const { company, facts = {}, pricing } = data;
  const typed = Object.entries({
    ...givenFacts(data, counts),
    ...Object.fromEntries(Object.entries(facts).map(([id, { value }]) => [id, value])),
    ...(company && companyFacts(company)),
    ...(pricing && priceFacts(pricing, company?.language)),
  });
  // A fact may quote a plain one. One level rules out loops.
  const plain = Object.fromEntries(typed.filter(([, value]) => !value.includes('[[')));
  return fillFacts(Object.fromEntries(typed), plain);
}
