import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ArticleCard } from '../../model/collections/articles/card.ts';
import { SheetCard } from '../../web/ui/SheetCard.tsx';
import { MOST_TAGS_ON_A_CARD, Tags } from '../tags/Tags.tsx';

interface ArticleCardsProps {
  articles: ArticleCard[];
  /** Given, so that the browser needs no code for the covers that came with the page. */
  coverOf(article: ArticleCard): ReactNode;
  isFeatured?: boolean;
  /** How a phone shows them, if not one whole card under another. */
  onPhones?: 'swiped' | 'slim';
}

export function ArticleCards({ articles, coverOf, isFeatured, onPhones }: ArticleCardsProps): ReactNode {
  // Four fill two rows, where three across would leave one alone.
  const isThreeAcross = !isFeatured && articles.length !== 4;
  return (
    <ul
      className={clsx('grid grid-cols-1 gap-4 sm:grid-cols-2', isThreeAcross && 'lg:grid-cols-3', onPhones)}
    >
      {articles.map((article) => (
        <SheetCard
          key={article.address}
          title={article.title}
          href={article.address}
          label={article.categoryLabel}
          className={isFeatured ? 'lg:[&_:is(h3,h4)]:text-[1.875rem]' : undefined}
          picture={coverOf(article)}
          foot={
            <>
              <div className="empty:hidden when-short:hidden">
                <Tags items={article.tags} limit={MOST_TAGS_ON_A_CARD} />
              </div>
              <p className="border-t border-rule pt-3 text-[0.9375rem] leading-snug text-muted when-slim:border-0 when-slim:pt-0">
                <span className="block text-ink when-short:hidden">{article.author}</span>
                <time dateTime={article.date}>{article.dateText}</time> · {article.readTime}
              </p>
            </>
          }
        >
          <p className="when-slim:hidden">{article.excerpt}</p>
        </SheetCard>
      ))}
    </ul>
  );
}
