import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CoverHeading } from './CoverHeading.tsx';

interface SheetCardProps {
  title: string;
  href?: string;
  /** Above the title. */
  label?: ReactNode;
  /** Beside the title. */
  figure?: ReactNode;
  picture?: ReactNode;
  /** Kept at the bottom, so that neighbouring cards line up. */
  foot?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function SheetCard({
  title,
  href,
  label,
  figure,
  picture,
  foot,
  className,
  children,
}: SheetCardProps): ReactNode {
  return (
    <li
      className={clsx(
        'sheet @container relative flex min-w-0 flex-col when-slim:not-first:-mt-[calc(1rem+1px)]',
        href && 'transition-colors hover:border-ink',
        className,
      )}
    >
      <div className="flex grow flex-col gap-2 p-4 sm:p-5 when-slim:gap-0.5 when-slim:py-3">
        {label && <div className="label flex items-center gap-2.5 text-brand">{label}</div>}
        <div className="flex items-start justify-between gap-3">
          <CoverHeading href={href} className="min-w-0 text-h3">
            {title}
          </CoverHeading>
          {figure}
        </div>
        <div className="flow grow text-card text-muted [--gap:0.75rem]">{children}</div>
        {foot && <div className="mt-2 grid gap-4 when-slim:mt-0">{foot}</div>}
      </div>
      {/* After the words for a screen reader, above them for the eye. */}
      {picture && (
        <div className="desk order-first grid min-h-36 grid-cols-1 overflow-hidden border-b border-rule in-[.swiped]:min-h-46 sm:h-46 when-slim:hidden">
          {picture}
        </div>
      )}
    </li>
  );
}
