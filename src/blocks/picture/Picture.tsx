import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PicturePart } from '../../model/picture.ts';
import type { BlockProps } from '../index.ts';
import { Parts } from './Parts.tsx';

export function Picture({
  window: windowTitle,
  stamp,
  caption,
  usualCaption,
  children,
}: BlockProps<'Picture'>): ReactNode {
  return (
    <figure className="desk relative w-full max-w-xl min-w-0 border border-rule in-[.bg-band]:bg-paper">
      {windowTitle && (
        <p className="note flex items-center gap-3 border-b border-rule bg-sheet px-4 py-2.5 text-muted">
          <span className="w-7 shrink-0 border-t-[6px] border-dotted border-edge" />
          {windowTitle}
        </p>
      )}
      <div className="grid grid-cols-1 gap-3 p-3.5 sm:p-7">{children}</div>
      <figcaption className="flex items-end justify-between gap-3 px-3.5 pb-3.5 sm:-mt-2 sm:px-7 sm:pb-5">
        <span className={clsx('note text-[0.6875rem] text-muted', stamp && 'self-center')}>
          {caption ?? usualCaption}
        </span>
        {stamp && <span className="stamp -mr-5 max-w-[60%] shrink-0 text-center sm:-mr-10">{stamp}</span>}
      </figcaption>
    </figure>
  );
}

/** A small sketch on a card. It only decorates the words beside it, so screen readers skip it. */
export function CardPicture({ parts }: { parts: PicturePart[] }): ReactNode {
  return (
    <div
      aria-hidden
      className="small-picture mx-auto grid w-full max-w-md content-center-safe gap-2 px-4 py-3"
    >
      <Parts parts={parts} />
    </div>
  );
}
