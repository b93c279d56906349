import clsx from 'clsx';
import type { ReactNode } from 'react';

interface BandProps {
  id?: string;
  tone?: 'paper' | 'band' | 'cloth';
  className?: string;
  children: ReactNode;
}

/** A full-width, numbered stretch of the page, beside the margin rule. */
export function Band({ id, tone = 'paper', className, children }: BandProps): ReactNode {
  return (
    <section
      id={id}
      className={clsx(
        'folio',
        tone === 'cloth' ? 'cloth' : 'border-t border-rule',
        tone === 'band' && 'bg-band',
        className,
      )}
    >
      <div className={clsx('wrap', tone !== 'cloth' && 'margin-rule')}>{children}</div>
    </section>
  );
}
