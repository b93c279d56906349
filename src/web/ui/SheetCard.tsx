import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CoverHeading } from './CoverHeading.tsx';

interface SheetCardProps {
  title: string;
  href?: string;
  /** Above the title. */
  label?: ReactNode;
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
  picture,
  foot,
  className,
  children,
}: SheetCardProps): ReactNode {
  return (
    <li
      className={clsx(
        'sheet @container relative flex min-w-0 flex-col',
        href && 'transition-colors hover:border-ink',
        className,
      )}
    >
      <div className="flex grow flex-col gap-2 p-5">
        {label && <div className="label flex items-center gap-2.5 text-brand">{label}</div>}
        <CoverHeading href={href}>{title}</CoverHeading>
        <div className="flow grow text-card text-muted [--gap:0.75rem]">{children}</div>
        {foot && <div className="mt-2 grid gap-4">{foot}</div>}
      </div>
      {/* After the words for a screen reader, above them for the eye. */}
      {picture && (
        <div className="desk order-first grid min-h-36 grid-cols-1 overflow-hidden sm:h-46 border-b border-rule">
          {picture}
        </div>
      )}
    </li>
  );
}
