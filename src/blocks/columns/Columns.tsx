import type { PropsWithChildren, ReactNode } from 'react';
import { gridColumns } from '../../web/ui/grid.ts';

export function Columns({ children }: PropsWithChildren): ReactNode {
  return (
    <div className="@container">
      <div className={`grid grid-cols-1 gap-x-12 gap-y-10 ${gridColumns(children) ?? ''}`}>{children}</div>
    </div>
  );
}
