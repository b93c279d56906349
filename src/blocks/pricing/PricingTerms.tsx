import type { ReactNode } from 'react';
import { Heading } from '../../web/ui/heading-level.tsx';
import { Feature } from '../features/Feature.tsx';
import { Features } from '../features/Features.tsx';
import { Total } from '../totals/Total.tsx';
import { Totals } from '../totals/Totals.tsx';
import type { BlockProps } from '../index.ts';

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
        <Totals>
          {paymentPlan.stages.map(({ share, when }) => (
            <Total key={when} value={`${share}%`} label={when} />
          ))}
        </Totals>
      </div>
    </div>
  );
}
