import type { ReactNode } from 'react';
import type { PicturePart } from '../../model/picture.ts';
import { Parts } from './Parts.tsx';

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
