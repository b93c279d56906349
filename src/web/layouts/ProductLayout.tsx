import type { ReactNode } from 'react';
import { CurrencySwitch } from '../../blocks/pricing/CurrencySwitch.island.tsx';
import { InCurrency } from '../../blocks/pricing/InCurrency.tsx';
import type { ViewOf } from '../../model/collections/define.ts';
import type { products } from '../../model/collections/product.ts';
import type { LandingView } from '../../model/views/page.ts';
import { ArrowLink } from '../ui/ArrowLink.tsx';
import { Opening } from './Opening.tsx';
import { PageLayout, type LayoutProps } from './PageLayout.tsx';

export function ProductLayout(props: LayoutProps<LandingView & ViewOf<typeof products>>): ReactNode {
  const { price } = props.view;
  const details = price && (
    <div className="mt-9 flex flex-wrap items-center gap-x-6 gap-y-3 sm:mt-12">
      <p className="total flex flex-wrap items-baseline gap-x-3">
        <InCurrency values={price.monthly.map(({ amount }) => amount)} />{' '}
        <span className="text-small font-normal tracking-normal text-muted">
          <InCurrency values={price.monthly.map(({ period }) => period)} />
        </span>
      </p>
      <ArrowLink {...price.compare} />
      {price.currencies && <CurrencySwitch {...price.currencies} />}
    </div>
  );
  return <PageLayout {...props} opening={<Opening view={props.view}>{details}</Opening>} />;
}
