import type { PropsWithChildren, ReactNode } from 'react';

export function Steps({ children }: PropsWithChildren): ReactNode {
  return (
    <div className="@container">
      <ol className="grid auto-cols-fr [counter-reset:step] @4xl:grid-flow-col">{children}</ol>
    </div>
  );
}
