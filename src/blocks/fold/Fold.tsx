import type { ReactNode } from 'react';
import { foldAnchor } from '../../common/fold-anchor.ts';
import type { BlockProps } from '../index.ts';

/** It looks like a <details> that is typed in a Markdown page. */
export function Fold({ title, open, children }: BlockProps<'Fold'>): ReactNode {
  return (
    <details id={foldAnchor(title)} open={open} className="md">
      <summary>{title}</summary>
      <div className="flow [--gap:1rem]">{children}</div>
    </details>
  );
}
