import type { ReactNode } from 'react';
import { pick } from '../../common/values.ts';
import { Badge } from '../../web/ui/Badge.tsx';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Link } from '../../web/ui/Link.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';
import { Feature, Features } from '../features/Features.tsx';
import type { BlockProps } from '../index.ts';
import { Row, Rows } from '../rows/Rows.tsx';
import { Figures } from '../totals/Totals.tsx';
import { PlanPrices } from './PlanPrices.island.tsx';

export function PricingPlans({ plans, texts, popularLabel }: BlockProps<'PricingPlans'>): ReactNode {
  return (
    <PlanPrices
      texts={texts}
      plans={plans.map((plan) => ({
        ...pick(plan, 'popular', 'monthly', 'annualPerMonth', 'annualNotes', 'links', 'cta'),
        opening: (
          <div className="contents">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <Heading className="text-h3">{plan.name}</Heading>
              {plan.popular && <Badge>{popularLabel}</Badge>}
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

export function PricingTools({ tools, perMonth, learnMore }: BlockProps<'PricingTools'>): ReactNode {
  return (
    <Rows>
      {tools.map(({ id, name, description, amount, link }) => (
        <Row
          key={id}
          title={name}
          figure={
            <span className="font-normal text-muted">
              <b className="font-sans text-h3 text-ink">{amount}</b> {perMonth}
            </span>
          }
        >
          <p>
            {description}{' '}
            <Link href={link} className="link whitespace-nowrap">
              {learnMore}
              <span className="sr-only">: {name}</span>
            </Link>
          </p>
        </Row>
      ))}
    </Rows>
  );
}

export function PricingTerms({ terms, paymentPlan }: BlockProps<'PricingTerms'>): ReactNode {
  return (
    <div className="space-y-12">
      <Features>
        {terms.map(({ title, text }) => (
          <Feature key={title} title={title} color="brand">
            {text}
          </Feature>
        ))}
      </Features>
      <div className="sheet p-5 sm:p-8">
        <Heading className="mb-6 text-h3">{paymentPlan.title}</Heading>
        <Figures
          figures={paymentPlan.stages.map(({ share, when }) => ({ value: `${share}%`, label: when }))}
        />
      </div>
    </div>
  );
}
