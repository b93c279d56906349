import { fill } from '../../common/fill.ts';
import { omit, pick } from '../../common/values.ts';
import type { SiteData } from '../../model/data/index.ts';
import { formatMoney } from '../../model/facts.ts';
import { toolText } from '../../model/views/pricing.ts';
import { defineBlock } from '../define.ts';

function pricedPlan(plan: SiteData['pricing']['plans'][number], data: SiteData) {
  const texts = data.texts.pricing;
  const money = (amount: number): string => formatMoney(amount, data.pricing.currency);
  const twelveMonths = plan.monthlyPrice * 12;
  const saved = twelveMonths - plan.annualPrice;
  const saving = fill(texts.saving, {
    amount: money(saved),
    percent: Math.floor((100 * saved) / twelveMonths),
  });
  const enquiry = (period: string): string =>
    `${texts.enquiryPage}?${new URLSearchParams({ subject: fill(texts.planSubject, { plan: plan.name, period }) })}`;
  return {
    ...omit(plan, 'monthlyPrice', 'annualPrice'),
    monthly: money(plan.monthlyPrice),
    annualPerMonth: money(Math.round(plan.annualPrice / 12)),
    annualNotes: [
      fill(texts.yearlyTotal, { amount: money(plan.annualPrice) }),
      ...(saved > 0 ? [saving] : []),
    ],
    links: { monthly: enquiry(texts.monthly), annual: enquiry(texts.annual) },
  };
}

export const PricingPlans = defineBlock({
  description: 'The plans in data/pricing.yaml, monthly or annual.',
  data: ({ data }) => ({
    plans: data.pricing.plans.map((plan) => pricedPlan(plan, data)),
    texts: {
      ...pick(data.texts.pricing, 'period', 'monthly', 'annual', 'perMonthAnnually'),
      perMonth: data.texts.labels.perMonth,
      annualBadge: data.pricing.annualBadge,
    },
    popularLabel: data.texts.labels.popular,
  }),
  reads: {
    brings: ({ plans, texts }) =>
      plans.map(({ name, description, monthly, annualNotes: [yearly], features }) => ({
        heading: name,
        text: `${name}: ${monthly} ${texts.perMonth} · ${yearly}\n${description}\n${features.join(' · ')}`,
        keywords: [texts.monthly, texts.annual, texts.annualBadge],
      })),
  },
});

export const PricingTools = defineBlock({
  description: 'The tools in data/pricing.yaml.',
  data: ({ data: { pricing, texts } }) => ({
    tools: pricing.tools.map((tool) => ({ ...tool, amount: formatMoney(tool.price, pricing.currency) })),
    perMonth: texts.labels.perMonth,
    learnMore: texts.pricing.learnMore,
  }),
  reads: {
    brings: ({ tools }, { data }) =>
      tools.map((tool) => ({ heading: tool.name, text: toolText(tool, data) })),
  },
});

export const PricingTerms = defineBlock({
  description: 'The refund and payment terms in data/pricing.yaml.',
  data: ({ data: { pricing } }) => ({ terms: pricing.terms, paymentPlan: omit(pricing.paymentPlan, 'over') }),
  reads: {
    brings: ({ terms, paymentPlan }, { facts }) =>
      [...terms, { title: paymentPlan.title, text: facts['payment-stages'] }].map(({ title, text }) => ({
        heading: title,
        text: `${title}: ${text}`,
      })),
  },
});
