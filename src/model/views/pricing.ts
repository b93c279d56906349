import type { SiteData } from '../data/index.ts';
import type { PricedPlan, Views } from '../views.ts';
import { fill } from '../../common/fill.ts';
import { formatMoney } from '../facts.ts';
import { pick } from '../../common/values.ts';

export function pricingView({ pricing, texts: { pricing: texts } }: SiteData): Views['pricing'] {
  const money = (amount: number): string => formatMoney(amount, pricing.currency);

  function price(plan: SiteData['pricing']['plans'][number]): PricedPlan {
    const twelveMonths = plan.monthlyPrice * 12;
    const saved = twelveMonths - plan.annualPrice;
    const saving = fill(texts.saving, {
      amount: money(saved),
      percent: Math.floor((100 * saved) / twelveMonths),
    });
    const enquiry = (period: string): string =>
      `${texts.enquiryPage}?${new URLSearchParams({ subject: fill(texts.planSubject, { plan: plan.name, period }) })}`;
    return {
      ...plan,
      monthly: money(plan.monthlyPrice),
      annualPerMonth: money(Math.round(plan.annualPrice / 12)),
      annualNotes: [
        fill(texts.yearlyTotal, { amount: money(plan.annualPrice) }),
        ...(saved > 0 ? [saving] : []),
      ],
      links: { monthly: enquiry(texts.monthly), annual: enquiry(texts.annual) },
    };
  }

  return {
    ...pick(pricing, 'annualBadge', 'terms', 'paymentPlan'),
    plans: pricing.plans.map(price),
    tools: pricing.tools.map((tool) => ({ ...tool, amount: money(tool.price) })),
    texts,
  };
}

/** The monthly price of the tool whose page this is. */
export function priceAt(address: string, { pricing }: SiteData): string | undefined {
  const tool = pricing.tools.find(({ link }) => link === address);
  return tool && formatMoney(tool.price, pricing.currency);
}
