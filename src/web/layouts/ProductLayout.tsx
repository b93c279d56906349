import type { ReactNode } from 'react';
import type { LayoutProps } from '../app/page.ts';
import type { ProductView } from '../../model/views.ts';
import { ArrowLink } from '../ui/ArrowLink.tsx';
import { PageLayout } from './PageLayout.tsx';

export function ProductLayout(props: LayoutProps<ProductView>): ReactNode {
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
