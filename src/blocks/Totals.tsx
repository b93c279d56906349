import type { PropsWithChildren, ReactNode } from 'react';

export function Totals({ children }: PropsWithChildren): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-x-4 gap-y-7 max-sm:has-[.long-figure]:grid-cols-1! max-sm:has-[>:nth-child(4)]:grid-cols-2 sm:grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] sm:gap-x-8">
      {children}
    </dl>
  );
}
