import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FilterButtons } from '../../web/ui/FilterButtons.tsx';
import { island } from '../../web/ui/island.tsx';
import { Link } from '../../web/ui/Link.tsx';
import { useQuery } from '../../web/ui/use-query.ts';
import type { BlockProps } from '../index.ts';
import { InCurrency } from './InCurrency.tsx';

type Plan = Pick<BlockProps<'PricingPlans'>['plans'][number], 'popular' | 'prices' | 'links' | 'cta'> & {
  opening: ReactNode;
  features: ReactNode;
};
type Texts = BlockProps<'PricingPlans'>['texts'];
type PlanPricesProps = { plans: Plan[]; texts: Texts; currencySwitch?: ReactNode };

function PlanCard({ plan, isAnnual }: { plan: Plan; isAnnual: boolean }): ReactNode {
  const shown = (part: keyof Plan['prices'][number]): ReactNode => (
    <InCurrency values={plan.prices.map((price) => price[part])} />
  );
  const notes = (['yearly', 'saving'] as const).map((part) => (
    <p key={part} className="note mt-1 font-medium text-ok empty:hidden">
      {shown(part)}
    </p>
  ));
  return (
    <li
      className={clsx(
        'sheet row-span-5 grid grid-rows-subgrid gap-y-4 p-5 sm:p-7',
        plan.popular && 'border-ink',
      )}
    >
      {plan.opening}
      <div>
        <p className="total text-[clamp(2.5rem,4.2vw,3.5rem)]">
          {shown(isAnnual ? 'annualPerMonth' : 'monthly')}
        </p>
        <p className="mt-2 text-small text-muted">{shown(isAnnual ? 'perMonthAnnually' : 'perMonth')}</p>
        {isAnnual ? notes : <noscript>{notes}</noscript>}
      </div>
      {plan.features}
      <Link
        href={isAnnual ? plan.links.annual : plan.links.monthly}
        className={clsx('button', !plan.popular && 'button-outline')}
      >
        {plan.cta}
      </Link>
    </li>
  );
}

export const PlanPrices = island(function PlanPrices({
  plans,
  texts,
  currencySwitch,
}: PlanPricesProps): ReactNode {
  const [query, changeQuery] = useQuery();
  const period = query.get('period') === 'annual' ? 'annual' : 'monthly';
  const periods = (['monthly', 'annual'] as const).map((id) => ({ id, label: texts[id] }));
  const setPeriod = (id: string): void => changeQuery({ period: id === 'annual' ? id : '' });
  return (
    <div className="space-y-6">
      <div className="needs-script flex flex-wrap items-center gap-3">
        <FilterButtons label={texts.period} options={periods} selected={period} onSelect={setPeriod} />
        {period === 'annual' && <p className="tag border-ok font-medium text-ok">{texts.annualBadge}</p>}
        {currencySwitch && <div className="md:ml-auto">{currencySwitch}</div>}
      </div>
      <ul className="grid grid-cols-1 gap-4 lg:grid-cols-[repeat(auto-fit,minmax(16rem,1fr))]">
        {plans.map((plan, index) => (
          <PlanCard key={index} plan={plan} isAnnual={period === 'annual'} />
        ))}
      </ul>
    </div>
  );
});
