import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function Total({ value, label }: BlockProps<'Total'>): ReactNode {
  return (
    <div className="flex max-w-96 flex-col-reverse justify-end gap-2">
      <dt className="text-small text-muted">{label}</dt>
      <dd className="total text-ink">{value}</dd>
    </div>
  );
}
