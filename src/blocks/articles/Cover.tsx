import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ArticleCard } from '../../model/collections/articles/card.ts';
import { Photo } from '../../web/ui/Photo.tsx';
import { CardPicture } from '../picture/Parts.tsx';

/** An article's photo, or else a ledger's cover, all cloth if it is featured. On its label is the drawn picture, or the first tag. */
export function coverOf({ image, cover, featured, tags, categoryLabel }: ArticleCard): ReactNode {
  if (image) {
    return (
      <div>
        <Photo
          image={image}
          alt=""
          sizes="(min-width: 40rem) 570px, 100vw"
          className="h-46 w-full object-cover"
        />
      </div>
    );
  }
  return (
    <div
      aria-hidden
      className={clsx(
        'stitched relative grid min-h-46 grid-cols-1 content-center py-3',
        featured
          ? 'cloth px-7 before:inset-0'
          : 'desk pr-4 pl-12 before:inset-y-0 before:left-0 before:w-8 before:bg-(--cloth)',
      )}
    >
      <div className="sheet relative mx-auto w-full max-w-76 bg-paper">
        {cover ? (
          <CardPicture parts={cover} />
        ) : (
          <p className="m-2 border-5 border-double border-brand px-3 pt-6 pb-5 text-center text-h3 first-letter:uppercase">
            {tags[0] ?? categoryLabel}
          </p>
        )}
      </div>
    </div>
  );
}
