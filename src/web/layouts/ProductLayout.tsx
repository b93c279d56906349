import type { ReactNode } from 'react';
import type { ViewOf } from '../../model/collections/define.ts';
import type { products } from '../../model/collections/product.ts';
import type { LandingView } from '../../model/views/page.ts';
import { ArrowLink } from '../ui/ArrowLink.tsx';
import { PageLayout, type LayoutProps } from './PageLayout.tsx';

export function ProductLayout(props: LayoutProps<LandingView & ViewOf<typeof products>>): ReactNode {
  const { price } = props.view;
  const details = price && (
    <div className="mt-12 flex flex-wrap items-center gap-x-6 gap-y-3">
      <p className="total flex items-baseline gap-3">
        {price.amount}{' '}
        <span className="text-small font-normal tracking-normal text-muted">{price.period}</span>
      </p>
      <ArrowLink {...price.compare} />
    </div>
  );
  return <PageLayout {...props} details={details} />;
}
