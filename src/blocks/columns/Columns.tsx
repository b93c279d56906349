import type { ReactNode } from 'react';
import { gridColumns } from '../../web/ui/grid.ts';
import { Heading, UnderHeading } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';

export function Columns({ children }: BlockProps<'Columns'>): ReactNode {
  return (
    <div className="@container">
      <div className={`grid grid-cols-1 gap-x-12 gap-y-10 ${gridColumns(children)}`}>{children}</div>
    </div>
  );
}

export function Column({ title, children }: BlockProps<'Column'>): ReactNode {
  const body = <div className="flow [--gap:1.75rem]">{children}</div>;
  if (!title) return body;
  return (
    <div>
      <Heading className="mb-4 border-b border-ink pb-3 text-h3">{title}</Heading>
      <UnderHeading>{body}</UnderHeading>
    </div>
  );
}
