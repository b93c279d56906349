import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { blocksIn } from '../../web/ui/grid.ts';
import type { BlockProps } from '../index.ts';

const STACK = 'grid grid-cols-1 content-start gap-3';

function BeforeAndAfter(props: { before?: string; after?: string; parts: ReactNode[] }): ReactNode {
  const [first, ...others] = props.parts;
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-3 @2xl:grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)]">
      <div className={STACK}>
        <p className="label">{props.before}</p>
        {first}
      </div>
      <ArrowRight className="place-self-center text-pen @max-2xl:rotate-90" />
      <div className={STACK}>
        <p className="label text-pen">{props.after}</p>
        {others}
      </div>
    </div>
  );
}

export function Picture(props: BlockProps<'Picture'>): ReactNode {
  const { window: windowTitle, stamp, before, after, bare, wide, caption, usualCaption, children } = props;
  const parts = blocksIn(children);
  const isPair = Boolean(before ?? after) && parts.length > 1;
  return (
    <figure
      className={clsx(
        '@container relative w-full min-w-0',
        !wide && !isPair && 'max-w-176',
        bare
          ? !wide && !isPair && 'has-data-phone:mx-auto has-data-phone:max-w-72'
          : 'desk border border-rule in-[.bg-band]:bg-paper',
      )}
    >
      {windowTitle && (
        <p className="note flex items-center gap-3 border-b border-rule bg-sheet px-4 py-2.5 text-muted">
          <span className="w-7 shrink-0 border-t-[6px] border-dotted border-edge" />
          {windowTitle}
        </p>
      )}
      <div
        className={clsx(
          STACK,
          wide && '@2xl:auto-cols-fr @2xl:grid-flow-col @2xl:items-center @2xl:gap-10',
          bare ? 'pb-3' : 'p-3.5 sm:p-7 sm:pb-5',
        )}
      >
        {isPair ? <BeforeAndAfter before={before} after={after} parts={parts} /> : children}
      </div>
      <figcaption
        className={clsx(
          'flex items-end justify-between gap-3 max-[23rem]:flex-col-reverse',
          !bare && 'px-3.5 pb-3.5 sm:px-7 sm:pb-5',
        )}
      >
        <span
          className={clsx(
            'note max-w-[100ch] text-pretty text-[0.6875rem] text-muted',
            stamp && 'self-start min-[23rem]:self-center',
          )}
        >
          {caption ?? usualCaption}
        </span>
        {stamp && (
          <span
            className={clsx(
              'stamp max-w-[60%] shrink-0 text-center',
              bare ? '-mt-5 mr-2 min-[23rem]:self-start' : '-mr-5 sm:-mr-10',
            )}
          >
            {stamp}
          </span>
        )}
      </figcaption>
    </figure>
  );
}
