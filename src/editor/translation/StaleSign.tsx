import { History } from 'lucide-react';
import type { ReactNode } from 'react';

/** Beside the name of a translation whose original has changed. */
export const StaleSign = (): ReactNode => (
  <span title="Stale: the original has changed" className="stale-sign">
    <History size={13} />
    <span className="sr-only">(stale)</span>
  </span>
);
