import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function Chart({ title, values, labels, forecast }: BlockProps<'Chart'>): ReactNode {
  const highest = Math.max(...values) || 1;
  const inWords = values.map((value, index) => `${labels?.[index] ?? ''} ${value}`.trim()).join(', ');
  return (
    <div className="note text-[0.6875rem] text-muted">
      {title && <p className="mb-2">{title}</p>}
      <div
        role="img"
        aria-label={inWords}
        className="flex h-28 items-end gap-2 border-b border-ink on-card:h-22"
      >
        {values.map((value, index) => (
          <span
            key={index}
            className={clsx(
              'flex-1',
              index < values.length - forecast
                ? 'bg-ink'
                : 'border-[1.5px] border-b-0 border-dashed border-pen',
            )}
            style={{ height: `${Math.round((100 * value) / highest)}%` }}
          />
        ))}
      </div>
      {labels && (
        <div aria-hidden className="mt-1.5 flex gap-2">
          {values.map((_, index) => (
            <span key={index} className="flex w-0 flex-1 justify-center whitespace-nowrap">
              {labels[index]}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
