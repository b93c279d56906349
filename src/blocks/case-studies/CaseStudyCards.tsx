import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Photo } from '../../web/ui/Photo.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import type { BlockProps } from '../index.ts';
import { CardPicture } from '../picture/Parts.tsx';
import { MOST_TAGS_ON_A_CARD, Tags } from '../tags/Tags.tsx';

export function CaseStudyCards({ studies, compact }: BlockProps<'CaseStudyCards'>): ReactNode {
  return (
    <ul className={clsx('grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3', compact && 'swiped')}>
      {studies.map((study) => (
        <SheetCard
          key={study.address}
          title={study.title}
          href={study.address}
          label={study.category}
          picture={
            study.image ? (
              <Photo
                image={study.image}
                alt=""
                sizes="(min-width: 40rem) 380px, 100vw"
                className={clsx('h-46 w-full', study.imageContain ? 'object-contain' : 'object-cover')}
              />
            ) : (
              study.cardPicture && <CardPicture parts={study.cardPicture} />
            )
          }
          foot={
            <>
              <dl className="divide-y divide-rule border-t border-b-5 border-ink [border-bottom-style:double]">
                {study.results.slice(0, 2).map(({ value, label }, place) => (
                  <div
                    key={label}
                    className="flex flex-row-reverse flex-wrap-reverse items-baseline justify-end gap-x-3 pt-2.5 pb-2"
                  >
                    <dt className={clsx('text-small text-muted', place === 0 && 'w-full')}>{label}</dt>
                    <dd
                      className={
                        place === 0 ? 'text-[2.5rem] leading-none font-medium tracking-[-0.02em]' : 'text-h3'
                      }
                    >
                      {value}
                    </dd>
                  </div>
                ))}
              </dl>
              <div className="when-short:hidden">
                <Tags items={study.technologies} limit={MOST_TAGS_ON_A_CARD} />
              </div>
            </>
          }
        >
          <p className="text-ink">{study.client}</p>
          <p className="mt-1 when-short:hidden">{study.description}</p>
        </SheetCard>
      ))}
    </ul>
  );
}
