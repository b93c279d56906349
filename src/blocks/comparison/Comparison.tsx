import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function Comparison({ before, after, children }: BlockProps<'Comparison'>): ReactNode {
  return (
    <table className="w-full table-fixed border-b-5 border-double border-ink text-left text-small max-sm:block sm:text-body">
      <thead className="max-sm:block">
        <tr className="label grid-cols-2 gap-x-4 border-b border-ink max-sm:grid">
          <td className="w-1/4 max-sm:hidden" />
          <th scope="col" className="pb-3 font-medium text-muted">
            {before}
          </th>
          <th scope="col" className="pb-3 font-medium text-pen">
            {after}
          </th>
        </tr>
      </thead>
      <tbody className="divide-y divide-rule max-sm:block">{children}</tbody>
    </table>
  );
}

export function Change({ topic, before, after }: BlockProps<'Change'>): ReactNode {
  return (
    <tr className="grid-cols-2 gap-x-4 gap-y-1 align-baseline max-sm:grid max-sm:py-4 sm:*:py-4 sm:*:pr-6">
      <th scope="row" className="col-span-2 text-body font-semibold">
        {topic}
      </th>
      <td className="text-muted">{before}</td>
      <td className="text-pen">{after}</td>
    </tr>
  );
}
