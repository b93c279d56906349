import { mapDeep } from '../common/values.ts';
import type { SiteData } from './data/index.ts';

export const FACT_MARK = /\[\[\s*([\w-]+)\s*\]\]/g;
const SHIELDED = '[\u2060[';

/** Keeps the [[brackets]] in a code sample from being filled. Filling takes the shield off again. */
export const shieldFacts = (code: string): string => code.replaceAll('[[', SHIELDED);

/** A copy of the value in which each known [[id]] is replaced. */
export function fillFacts<Value>(value: Value, facts: Record<string, string>): Value {
  const fill = (mark: string, typed: string): string => {
    const id = typed.toLowerCase();
    return Object.hasOwn(facts, id) ? (facts[id] ?? mark) : mark;
  };
  return mapDeep(value, (part) =>
    typeof part === 'string' ? part.replace(FACT_MARK, fill).replaceAll(SHIELDED, '[[') : undefined,
  ) as Value;
}

export function formatMoney(amount: number, currency: string): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  const locale = currency === 'INR' ? 'en-IN' : 'en-US';
  return amount.toLocaleString(locale, { style: 'currency', currency, minimumFractionDigits: digits });
}

export function priceFacts(pricing: SiteData['pricing']): Record<string, string> {
  const { currency, plans, tools, refundDays, paymentPlan } = pricing;
  const money = (amount: number): string => formatMoney(amount, currency);
  const stages = paymentPlan.stages.map(({ share, when }) => `${share}% ${when}`);
  return Object.fromEntries([
    ...plans.map(({ id, monthlyPrice }) => [`price-${id}`, money(monthlyPrice)]),
    ...plans.map(({ id, annualPrice }) => [`price-${id}-annual`, money(annualPrice)]),
    ...tools.map(({ id, price }) => [`price-${id}`, money(price)]),
    ['refund-days', String(refundDays)],
    ['payment-threshold', money(paymentPlan.over)],
    ['payment-stages', new Intl.ListFormat('en-GB').format(stages)],
  ]);
}

export function companyFacts(company: SiteData['company']): Record<string, string> {
  const { name, email, phone, city, country, hours, booking = '/contact', video = '/portfolio' } = company;
  return { company: name, email, phone, city, country, hours, booking, video };
}

/** The figures in facts.yaml, with the built-in ones from site.yaml and pricing.yaml. */
export function collectFacts({ company, facts = {}, pricing }: Partial<SiteData>): Record<string, string> {
  const typed = Object.entries({
    ...Object.fromEntries(Object.entries(facts).map(([id, { value }]) => [id, value])),
    ...(company && companyFacts(company)),
    ...(pricing && priceFacts(pricing)),
  });
  // A fact may quote a plain one. One level rules out loops.
  const plain = Object.fromEntries(typed.filter(([, value]) => !value.includes('[[')));
  return fillFacts(Object.fromEntries(typed), plain);
}
