import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Band } from '../../web/ui/Band.tsx';
import { HeadingLevel } from '../../web/ui/heading-level.tsx';
import type { BlockProps } from '../index.ts';

export function Section({
  id,
  label,
  title,
  lead,
  tone,
  layout,
  children,
}: Partial<BlockProps<'Section'>>): ReactNode {
  const hasHeader = Boolean(label ?? title ?? lead);
  const isSplit = hasHeader && layout === 'split';
  return (
    <Band
      id={id}
      tone={tone}
      className={hasHeader ? undefined : '[&>.wrap]:[--space:2rem] sm:[&>.wrap]:[--space:3.5rem]'}
    >
      <div
        className={clsx(
          'grid grid-cols-1 gap-x-16 gap-y-7 sm:gap-y-10',
          isSplit && 'lg:grid-cols-[minmax(0,5fr)_minmax(0,8fr)]',
        )}
      >
        {hasHeader && (
          <div className={clsx('space-y-3.5', isSplit && 'self-start lg:sticky lg:top-28')}>
            {label && <p className="label text-brand">{label}</p>}
            {title && <h2 className="max-w-[22ch] text-h2">{title}</h2>}
            {lead && <p className="max-w-[52ch] pt-1 text-lead text-muted">{lead}</p>}
          </div>
        )}
        <div className="flow">
          <HeadingLevel value={title ? 3 : 2}>{children}</HeadingLevel>
        </div>
      </div>
    </Band>
  );
}
