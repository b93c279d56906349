import clsx from 'clsx';
import type { ReactNode } from 'react';

interface BubbleProps {
  from: string;
  /** People write in ink, and the machine in blue. */
  isMachine?: boolean;
  children: ReactNode;
}

export function Bubble({ from, isMachine, children }: BubbleProps): ReactNode {
  return (
    <div
      className={clsx(
        'w-fit max-w-[94%] rounded-xl border bg-sheet px-4 pt-3 pb-2.5 text-card wrap-anywhere',
        isMachine
          ? 'rounded-bl-xs border-pen text-pen'
          : 'ml-auto rounded-br-xs border-rule whitespace-pre-line',
      )}
    >
      <p className="note mb-1 text-[0.6875rem] text-muted">{from}</p>
      {children}
    </div>
  );
}
