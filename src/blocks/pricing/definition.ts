import { fill } from '../../common/fill.ts';
import { omit, pick } from '../../common/values.ts';
import type { SiteData } from '../../model/data/index.ts';
import { secondPriceFacts } from '../../model/facts.ts';
import { formatMoney, priceLists, THRESHOLD, withTax, type PriceList } from '../../model/prices.ts';
import { currencyChoice, inEachCurrency, monthlyPrice, toolText } from '../../model/views/pricing.ts';
import { defineBlock } from '../define.ts';

function planPrices(id: string, list: PriceList, { texts: { pricing: texts, labels } }: SiteData) {
  const money = (amount: number): string => formatMoney(amount, list.currency);
  const [monthly = 0, annual = 0] = [list.prices[id], list.prices[`${id}-annual`]];
  const saved = monthly * 12 - annual;
  const saving = fill(texts.saving, {
    amount: money(saved),
    percent: Math.floor((100 * saved) / (monthly * 12)),
  });
  return {
    monthly: money(monthly),
    perMonth: withTax(labels.perMonth, list),
    annualPerMonth: money(Math.round(annual / 12)),
    perMonthAnnually: withTax(texts.perMonthAnnually, list),
    yearly: fill(texts.yearlyTotal, { amount: withTax(money(annual), list) }),
    saving: saved > 0 ? saving : '',
  };
}

function pricedPlan(plan: SiteData['pricing']['plans'][number], data: SiteData) {
  const texts = data.texts.pricing;
  const enquiry = (period: string): string =>
    `${texts.enquiryPage}?${new URLSearchParams({ subject: fill(texts.planSubject, { plan: plan.name, period }) })}`;
  return {
    ...omit(plan, 'monthlyPrice', 'annualPrice'),
    prices: priceLists(data.pricing).map((list) => planPrices(plan.id, list, data)),
    links: { monthly: enquiry(texts.monthly), annual: enquiry(texts.annual) },
  };
}

export const PricingPlans = defineBlock({
  description: 'The plans in data/pricing.yaml, monthly or annual.',
  data: ({ data }) => ({
    plans: data.pricing.plans.map((plan) => pricedPlan(plan, data)),
    texts: {
      ...pick(data.texts.pricing, 'period', 'monthly', 'annual'),
      annualBadge: data.pricing.annualBadge,
    },
    currencies: currencyChoice(data),
    popularLabel: data.texts.labels.popular,
  }),
  reads: {
    brings: ({ plans, texts }) =>
      plans.map(({ name, description, prices, features }) => ({
        heading: name,
        text: `${name}: ${inEachCurrency(prices.map(({ monthly, perMonth, yearly }) => `${monthly} ${perMonth} · ${yearly}`))}\n${description}\n${features.join(' · ')}`,
        keywords: [texts.monthly, texts.annual, texts.annualBadge],
      })),
  },
});

export const PricingTools = defineBlock({
  description: 'The tools in data/pricing.yaml.',
  data: ({ data }) => ({
    tools: data.pricing.tools.map((tool) => ({
      ...omit(tool, 'alsoCalled'),
      monthly: monthlyPrice(tool.id, data),
    })),
    learnMore: data.texts.pricing.learnMore,
    currencies: currencyChoice(data),
  }),
  reads: {
    brings: ({ tools }, { data }) =>
      tools.map((tool) => ({ heading: tool.name, text: toolText(tool, data) })),
  },
});

export const PricingTerms = defineBlock({
  description: 'The refund and payment terms in data/pricing.yaml.',
  data({ data: { pricing }, facts }) {
    const { title, stages } = pricing.paymentPlan;
    const [first = '', second = first] = [facts[THRESHOLD], secondPriceFacts(pricing)[THRESHOLD]];
    return {
      terms: pricing.terms,
      paymentPlan: { title, secondTitle: title.replace(first, () => second), stages },
    };
  },
  reads: {
    brings: ({ terms, paymentPlan }, { facts }) =>
      [...terms, { title: paymentPlan.title, text: facts['payment-stages'] }].map(({ title, text }) => ({
        heading: title,
        text: `${title}: ${text}`,
      })),
  },
});
