import type { ReactNode } from 'react';
import type { ArticleCard } from '../../model/collections/article.ts';
import { Photo } from '../../web/ui/Photo.tsx';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import { MOST_TAGS_ON_A_CARD, TagList } from '../../web/ui/TagList.tsx';

export function ArticleCards({
  articles,
  isFeatured,
}: {
  articles: ArticleCard[];
  isFeatured?: boolean;
}): ReactNode {
  return (
    <ul className={`grid grid-cols-1 gap-4 sm:grid-cols-2 ${isFeatured ? '' : 'lg:grid-cols-3'}`}>
      {articles.map(
        ({ address, title, excerpt, categoryLabel, author, date, dateText, readTime, tags, image }) => (
          <SheetCard
            key={address}
            title={title}
            href={address}
            label={categoryLabel}
            className={
              isFeatured
                ? 'stitched pl-8 before:inset-y-0 before:left-0 before:w-8 before:bg-(--cloth) lg:pl-16 lg:before:w-16 lg:[&_:is(h3,h4)]:text-[1.875rem]'
                : undefined
            }
            picture={
              image && (
                <Photo
                  image={image}
                  alt=""
                  sizes="(min-width: 40rem) 570px, 100vw"
                  className="h-46 w-full object-cover"
                />
              )
            }
            foot={
              <>
                <TagList items={tags} limit={MOST_TAGS_ON_A_CARD} />
                <p className="border-t border-rule pt-3 text-[0.9375rem] leading-snug text-muted">
                  <span className="block text-ink">{author}</span>
                  <time dateTime={date}>{dateText}</time> · {readTime}
                </p>
              </>
            }
          >
            {excerpt}
          </SheetCard>
        ),
      )}
    </ul>
  );
}
