import type { ReactNode } from 'react';
import { pick } from '../../common/values.ts';
import { Badge } from '../../web/ui/Badge.tsx';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';
import type { BlockProps } from '../index.ts';
import { PlanPrices } from './PlanPrices.island.tsx';

export function PricingPlans({ plans, annualBadge, texts, labels }: BlockProps<'PricingPlans'>): ReactNode {
  return (
    <PlanPrices
      texts={{
        ...pick(texts, 'period', 'monthly', 'annual', 'perMonthAnnually'),
        perMonth: labels.perMonth,
        annualBadge,
      }}
      plans={plans.map((plan) => ({
        ...pick(plan, 'popular', 'monthly', 'annualPerMonth', 'annualNotes', 'links', 'cta'),
        opening: (
          <div className="contents">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <Heading className="text-h3">{plan.name}</Heading>
              {plan.popular && <Badge>{labels.popular}</Badge>}
            </div>
            <p className="text-card text-muted">{plan.description}</p>
          </div>
        ),
        features: (
          <div className="contents">
            <Ticks items={plan.features} className="space-y-2 pb-2 text-card" />
          </div>
        ),
      }))}
    />
  );
}
