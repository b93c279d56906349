import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CoverHeading } from '../../web/ui/CoverHeading.tsx';
import type { BlockProps } from '../index.ts';

export function Rows({ children }: BlockProps<'Rows'>): ReactNode {
  return <ul className="@container border-b border-rule [counter-reset:row]">{children}</ul>;
}

type RowProps = Omit<BlockProps<'Row'>, 'figure'> & { figure?: ReactNode; badge?: ReactNode };

export function Row({ title, href, badge, figure, children }: RowProps): ReactNode {
  return (
    <li
      className={clsx(
        'relative grid grid-cols-1 items-baseline gap-x-6 gap-y-1.5 border-t border-rule pt-4 pb-3.5 sm:pt-5.5 sm:pb-5 [counter-increment:row]',
        "before:hidden before:font-mono before:text-[0.75rem] before:text-muted before:content-[counter(folio)_'.'_counter(row)]",
        '@4xl:before:block',
        figure || href
          ? '@xl:grid-cols-[1fr_auto] @4xl:grid-cols-[2.25rem_1fr_1.45fr_13.5rem]'
          : '@4xl:grid-cols-[2.25rem_1fr_2.1fr]',
        href && 'transition-colors hover:bg-wash',
      )}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <CoverHeading href={href}>{title}</CoverHeading>
        {badge}
      </div>
      <div className="flow text-muted max-sm:text-card [--gap:0.75rem] @max-4xl:col-span-full">
        {children}
      </div>
      {(figure || href) && (
        <p className="note flex items-center gap-2 font-medium text-pen @xl:col-start-2 @xl:row-start-1 @xl:justify-end @xl:text-right @4xl:col-start-4">
          {figure}
          {href && <ArrowRight size={15} className="shrink-0" />}
        </p>
      )}
    </li>
  );
}
