import clsx from 'clsx';
import type { CSSProperties, PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { blocksIn } from '../../web/ui/grid.ts';

/** Longer figures, such as "2 to 4 weeks", make their row stack on a phone. */
const SHORT = 5;

export function Totals({ children }: PropsWithChildren): ReactNode {
  const values = blocksIn<BlockProps<'Total'>>(children).map(({ props }) => props.value);
  const longestWord = Math.max(
    ...values
      .join(' ')
      .split(' ')
      .map(({ length }) => length),
  );
  return (
    <dl
      // A digit is about half as wide as it is tall, and no column may be too narrow for a whole figure.
      style={{ '--widest': `min(100%, ${longestWord / 2} * var(--text-figure))` } as CSSProperties}
      className={clsx(
        'grid gap-x-4 gap-y-7 sm:grid-cols-[repeat(auto-fit,minmax(max(7rem,var(--widest)),1fr))] sm:gap-x-8',
        values.some(({ length }) => length > SHORT)
          ? 'grid-cols-1'
          : values.length > 3
            ? 'grid-cols-2'
            : 'grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))]',
      )}
    >
      {children}
    </dl>
  );
}
