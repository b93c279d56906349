import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Calculator } from './Calculator.island.tsx';

export function PaybackCalculator({ setup }: BlockProps<'PaybackCalculator'>): ReactNode {
  return (
    <div data-not-in-feed className="@container">
      <Calculator {...setup} />
    </div>
  );
}
