import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Photo } from '../../web/ui/Photo.tsx';
import { CardPicture } from '../picture/CardPicture.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import { MOST_TAGS_ON_A_CARD, TagList } from '../../web/ui/TagList.tsx';
import type { BlockProps } from '../index.ts';

export function CaseStudyCards({ studies }: BlockProps<'CaseStudyCards'>): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {studies.map(
        ({
          address,
          title,
          description,
          category,
          client,
          results,
          technologies,
          image,
          imageContain,
          cardPicture,
        }) => (
          <SheetCard
            key={address}
            title={title}
            href={address}
            label={category}
            picture={
              image ? (
                <Photo
                  image={image}
                  alt=""
                  sizes="(min-width: 40rem) 380px, 100vw"
                  className={clsx('h-46 w-full', imageContain ? 'object-contain' : 'object-cover')}
                />
              ) : (
                cardPicture && <CardPicture parts={cardPicture} />
              )
            }
            foot={
              <>
                <dl className="divide-y divide-rule border-t border-b-5 border-ink [border-bottom-style:double]">
                  {results.slice(0, 2).map(({ value, label }) => (
                    <div
                      key={label}
                      className="flex flex-row-reverse items-baseline justify-end gap-3 pt-2.5 pb-2"
                    >
                      <dt className="text-small text-muted">{label}</dt>
                      <dd className="max-w-[60%] min-w-26 shrink-0 text-h3">{value}</dd>
                    </div>
                  ))}
                </dl>
                <TagList items={technologies} limit={MOST_TAGS_ON_A_CARD} />
              </>
            }
          >
            <p className="text-ink">{client}</p>
            <p className="mt-1">{description}</p>
          </SheetCard>
        ),
      )}
    </ul>
  );
}
