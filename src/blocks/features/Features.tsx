import type { PropsWithChildren, ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { gridColumns } from '../../web/ui/grid.ts';

export function Features({ columns, children }: PropsWithChildren<BlockProps<'Features'>>): ReactNode {
  return (
    <div className="@container">
      <ul
        className={`grid grid-cols-1 gap-x-10 gap-y-7 @xl:gap-y-10 ${gridColumns(children, columns) ?? ''}`}
      >
        {children}
      </ul>
    </div>
  );
}
