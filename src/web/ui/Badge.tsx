import type { ReactNode } from 'react';

/** Turmeric: one on a screen. */
export function Badge({ children }: { children: string }): ReactNode {
  return (
    <span className="label inline-block bg-haldi px-1.5 py-0.5 text-[0.6875rem] whitespace-nowrap text-on-haldi">
      {children}
    </span>
  );
}
