import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

export function Callout({ title, children }: BlockProps<'Callout'>): ReactNode {
  return (
    <div
      role="note"
      className="sheet max-w-[72ch] border-l-5 border-l-brand px-5 py-5 [border-left-style:double] sm:px-6"
    >
      {title && <p className="label mb-2 text-brand">{title}</p>}
      <div className="flow [--gap:1rem]">{children}</div>
    </div>
  );
}
