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
import { CurrencySwitch } from './CurrencySwitch.island.tsx';
import { InCurrency } from './InCurrency.tsx';
import { PlanPrices } from './PlanPrices.island.tsx';
import { WithCurrencySwitch } from './WithCurrencySwitch.tsx';

export function PricingPlans({
  plans,
  texts,
  currencies,
  popularLabel,
}: BlockProps<'PricingPlans'>): ReactNode {
  return (
    <PlanPrices
      texts={texts}
      currencySwitch={
        currencies && (
          <div>
            <CurrencySwitch {...currencies} />
          </div>
        )
      }
      plans={plans.map((plan) => ({
        ...pick(plan, 'popular', 'prices', 'links', 'cta'),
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

export function PricingTools({ tools, learnMore, currencies }: BlockProps<'PricingTools'>): ReactNode {
  return (
    <WithCurrencySwitch currencies={currencies}>
      <Rows>
        {tools.map(({ id, name, description, monthly, link }) => (
          <Row
            key={id}
            title={name}
            figure={
              <span className="font-normal text-muted">
                <b className="font-sans text-h3 text-ink">
                  <InCurrency values={monthly.map(({ amount }) => amount)} />
                </b>{' '}
                <span className="inline-block">
                  <InCurrency values={monthly.map(({ period }) => period)} />
                </span>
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
    </WithCurrencySwitch>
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
      <div className="sheet p-5 [--text-result:var(--text-figure)] sm:p-8">
        <Heading className="mb-6 text-h3">
          <InCurrency values={[paymentPlan.title, paymentPlan.secondTitle]} />
        </Heading>
        <Figures
          figures={paymentPlan.stages.map(({ share, when }) => ({ value: `${share}%`, label: when }))}
        />
      </div>
    </div>
  );
}
