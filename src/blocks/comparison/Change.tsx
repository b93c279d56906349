import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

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
