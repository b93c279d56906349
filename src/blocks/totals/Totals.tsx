import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { blocksIn } from '../../web/ui/grid.ts';
import type { BlockProps } from '../index.ts';

/** Longer figures, such as "2 to 4 weeks", make their row stack on a phone. */
const SHORT = 5;

export function Totals({ children }: BlockProps<'Totals'>): ReactNode {
  const values = blocksIn<BlockProps<'Total'>>(children).map(({ props }) => props.value);
  const longestWord = Math.max(...values.flatMap((value) => value.split(' ')).map(({ length }) => length));
  return (
    <dl
      // A digit is about half as wide as it is tall, and no column may be too narrow for a whole figure.
      style={{ '--widest': `min(100%, ${longestWord / 2} * var(--text-result))` } as CSSProperties}
      className={clsx(
        'grid gap-x-4 gap-y-7 sm:grid-cols-[repeat(auto-fit,minmax(max(7rem,var(--widest)),1fr))] sm:gap-x-8',
        values.some(({ length }) => length > SHORT)
          ? 'grid-cols-1 max-sm:gap-y-5'
          : values.length > 3
            ? 'grid-cols-2'
            : 'grid-cols-[repeat(auto-fit,minmax(max(5.5rem,var(--widest)),1fr))]',
      )}
    >
      {children}
    </dl>
  );
}

export function Total({ value, label }: BlockProps<'Total'>): ReactNode {
  return (
    <div className="flex max-w-96 flex-col-reverse justify-end gap-2">
      <dt className="text-small text-muted sm:text-card">{label}</dt>
      <dd className="total text-result text-ink">{value}</dd>
    </div>
  );
}

/** Totals that were written as data. */
export function Figures({ figures }: { figures: BlockProps<'Total'>[] }): ReactNode {
  return (
    <Totals>
      {figures.map((figure) => (
        <Total key={figure.label} {...figure} />
      ))}
    </Totals>
  );
}
