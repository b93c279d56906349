import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { gridColumns } from '../../web/ui/grid.ts';

export function Cards({ columns, children }: PropsWithChildren<BlockProps<'Cards'>>): ReactNode {
  return (
    <div className="@container">
      <ul className={`grid grid-cols-1 gap-4 ${gridColumns(children, columns) ?? ''}`}>{children}</ul>
    </div>
  );
}
