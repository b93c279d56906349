import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Marked } from '../../web/ui/Marked.tsx';
import { cellsOf } from './cells.ts';

export function Form({ title, fields }: BlockProps<'Form'>): ReactNode {
  return (
    <div className="sheet note px-3.5 py-2 text-[0.6875rem] sm:text-[0.75rem] on-card:py-1 on-card:text-[0.6875rem]">
      {title && <p className="border-b border-ink py-2 font-semibold on-card:py-1.5">{title}</p>}
      <dl className="divide-y divide-dashed divide-rule">
        {fields.map(cellsOf).map(([label, ...value], index) => (
          <div key={index} className="flex justify-between gap-4 py-2 on-card:py-1.5">
            <dt className="text-muted">{label}</dt>
            <dd className="min-w-0 text-right text-pen">
              <Marked text={value.join(' · ')} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
