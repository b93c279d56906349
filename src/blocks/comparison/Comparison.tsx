import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function Comparison({
  before,
  after,
  children,
}: PropsWithChildren<BlockProps<'Comparison'>>): ReactNode {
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
