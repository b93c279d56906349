import clsx from 'clsx';
import type { ReactNode } from 'react';
import pricing from 'site:pricing';
import shell from 'site:shell';
import type { PricedPlan } from '../../model/views.ts';
import { Badge } from '../../web/ui/Badge.tsx';
import { FilterButtons } from '../../web/ui/FilterButtons.tsx';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Link } from '../../web/ui/Link.tsx';
import { Ticks } from '../../web/ui/Ticks.tsx';
import { useQuery } from '../../web/ui/use-query.ts';

const { plans, annualBadge, texts } = pricing;
const PERIODS = [
  { id: 'monthly', label: texts.monthly },
  { id: 'annual', label: texts.annual },
];

function Plan({ plan, isAnnual }: { plan: PricedPlan; isAnnual: boolean }): ReactNode {
  return (
    <li
      className={clsx(
        'sheet row-span-5 grid grid-rows-subgrid gap-y-4 p-5 sm:p-7',
        plan.popular && 'border-ink',
      )}
    >
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Heading className="text-h3">{plan.name}</Heading>
        {plan.popular && <Badge>{shell.texts.labels.popular}</Badge>}
      </div>
      <p className="text-card text-muted">{plan.description}</p>
      <div>
        <p className="total">{isAnnual ? plan.annualPerMonth : plan.monthly}</p>
        <p className="mt-2 text-small text-muted">
          {isAnnual ? texts.perMonthAnnually : shell.texts.labels.perMonth}
        </p>
        {isAnnual &&
          plan.annualNotes.map((note) => (
            <p key={note} className="note mt-1 font-medium text-ok">
              {note}
            </p>
          ))}
        <noscript className="note text-ok">{plan.annualNotes.join('. ')}</noscript>
      </div>
      <Ticks items={plan.features} className="space-y-2 pb-2 text-card" />
      <Link
        href={isAnnual ? plan.links.annual : plan.links.monthly}
        className={clsx('button', !plan.popular && 'button-outline')}
      >
        {plan.cta}
      </Link>
    </li>
  );
}

export function PricingPlans(): ReactNode {
  const [query, changeQuery] = useQuery();
  const period = query.get('period') === 'annual' ? 'annual' : 'monthly';
  const setPeriod = (id: string): void => changeQuery({ period: id === 'annual' ? id : '' });
  return (
    <div className="space-y-6">
      <div className="needs-script flex flex-wrap items-center gap-3">
        <FilterButtons label={texts.period} options={PERIODS} selected={period} onSelect={setPeriod} />
        {period === 'annual' && <p className="tag border-ok font-medium text-ok">{annualBadge}</p>}
      </div>
      <ul className="grid grid-cols-1 gap-4 lg:grid-cols-[repeat(auto-fit,minmax(16rem,1fr))]">
        {plans.map((plan) => (
          <Plan key={plan.id} plan={plan} isAnnual={period === 'annual'} />
        ))}
      </ul>
    </div>
  );
}
