import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../schema/blocks/index.ts';

/** Longer figures, such as "2 to 4 weeks", make their row stack on a phone. */
const SHORT = 5;

export function Total({ value, label }: BlockProps<'Total'>): ReactNode {
  return (
    <div
      className={clsx(
        'flex max-w-96 flex-col-reverse justify-end gap-2',
        value.length > SHORT && 'long-figure',
      )}
    >
      <dt className="text-small text-muted">{label}</dt>
      <dd className="total text-ink">{value}</dd>
    </div>
  );
}
