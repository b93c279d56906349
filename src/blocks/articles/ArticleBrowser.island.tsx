import { Search } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { fill } from '../../common/fill.ts';
import type { ArticleCard } from '../../model/collections/articles/card.ts';
import { EmptyState } from '../../web/ui/EmptyState.tsx';
import { FilterButtons } from '../../web/ui/FilterButtons.tsx';
import { Heading, HeadingLevel, UnderHeading } from '../../web/ui/heading-level.tsx';
import { island } from '../../web/ui/island.tsx';
import { useFreshStart } from '../../web/ui/use-fresh-start.ts';
import { useLazy } from '../../web/ui/use-lazy.ts';
import type { BlockProps } from '../index.ts';
import { matchingArticles, NO_FILTER, useArticleFilter } from './article-filter.ts';
import { ArticleCards } from './ArticleCards.tsx';

const LIST_HEADING = 'label mb-4 text-muted';

const loadCovers = import.meta.env.SSR ? undefined : () => import('./Cover.tsx');

interface PagerProps {
  texts: Record<'previous' | 'page' | 'next', string>;
  page: number;
  pages: number;
  onTurn(page: number): void;
}

function Pager({ texts, page, pages, onTurn }: PagerProps): ReactNode {
  const button = (label: string, to: number): ReactNode => (
    <button
      type="button"
      className="button button-outline"
      disabled={to < 1 || to > pages}
      onClick={() => onTurn(to)}
    >
      {label}
    </button>
  );
  return (
    <div className="needs-script flex items-center justify-between gap-4 pt-2">
      {button(texts.previous, page - 1)}
      <p className="note text-center text-muted">{fill(texts.page, { page, pages })}</p>
      {button(texts.next, page + 1)}
    </div>
  );
}

export const ArticleBrowser = island(function ArticleBrowser(
  props: Omit<BlockProps<'ArticleList'>, 'links'> & {
    headingLevel: number;
    covers: Record<string, ReactNode>;
  },
): ReactNode {
  const { firstPage, featured, total, pageSize, categories, texts, headingLevel, covers, compact } = props;
  const searchBox = useRef<HTMLInputElement>(null);
  const listHeading = useRef<HTMLHeadingElement>(null);
  const [filter, change] = useArticleFilter(
    categories.map(({ id }) => id),
    searchBox,
  );
  const isFiltered = filter.category !== 'all' || filter.query.trim() !== '';
  const needsAll = total > pageSize && (isFiltered || filter.page > 1);
  const all = useLazy(needsAll, props.all, loadCovers);
  useFreshStart('articles', needsAll && all.failed);
  const isWaiting = needsAll && !all.loaded && !all.failed;

  const matches = matchingArticles(all.loaded?.data ?? firstPage, filter);
  const pages = Math.ceil((isFiltered || all.failed ? matches.length : total) / pageSize);
  const page = Math.max(1, Math.min(filter.page, pages));
  const shownFeatured = !isFiltered && page === 1 ? featured : [];
  const others = (isWaiting ? matches : matches.slice((page - 1) * pageSize, page * pageSize)).filter(
    ({ address }) => !shownFeatured.some((shown) => shown.address === address),
  );
  const coverOf = (article: ArticleCard): ReactNode =>
    covers[article.address] ?? all.loaded?.code.coverOf(article);
  const category = categories.find(({ id }) => id === filter.category)?.label ?? '';

  function turnTo(next: number): void {
    change({ page: next });
    listHeading.current?.focus({ preventScroll: true });
    listHeading.current?.scrollIntoView();
  }

  return (
    <div className="space-y-7 sm:space-y-9" aria-busy={isWaiting}>
      <HeadingLevel value={headingLevel}>
        <div className="needs-script flex flex-wrap items-center justify-between gap-4">
          <div className="relative min-w-56 grow xl:max-w-80">
            <Search size={18} className="pointer-events-none absolute top-3.5 left-3.5 text-muted" />
            <input
              ref={searchBox}
              type="search"
              className="field pl-10.5"
              placeholder={texts.search}
              aria-label={texts.search}
              value={filter.query}
              onChange={(event) => change({ query: event.target.value })}
            />
          </div>
          <FilterButtons
            label={texts.filter}
            options={categories}
            selected={filter.category}
            onSelect={(id) => change({ category: id })}
          />
          <p role="status" className="sr-only">
            {isFiltered && !isWaiting && fill(texts.count, { count: matches.length })}
          </p>
        </div>
        {all.failed && <p role="alert">{texts.loadFailed}</p>}
        {shownFeatured.length > 0 && (
          <div>
            <Heading className={LIST_HEADING}>{texts.featuredTitle}</Heading>
            <UnderHeading>
              <ArticleCards
                articles={shownFeatured}
                coverOf={coverOf}
                onPhones={compact ? 'swiped' : undefined}
                isFeatured
              />
            </UnderHeading>
          </div>
        )}
        <div hidden={shownFeatured.length > 0 && others.length === 0}>
          <Heading ref={listHeading} tabIndex={-1} className={LIST_HEADING}>
            {filter.category === 'all' ? texts.allTitle : fill(texts.categoryTitle, { category })}
          </Heading>
          {matches.length === 0 && !isWaiting ? (
            <EmptyState title={texts.emptyTitle} text={texts.emptyText}>
              <button
                type="button"
                className="link py-1"
                onClick={() => {
                  change(NO_FILTER);
                  listHeading.current?.focus();
                }}
              >
                {texts.clear}
              </button>
            </EmptyState>
          ) : (
            <UnderHeading>
              <ArticleCards articles={others} coverOf={coverOf} onPhones={compact ? 'slim' : undefined} />
            </UnderHeading>
          )}
        </div>
        {pages > 1 && <Pager texts={texts} page={page} pages={pages} onTurn={turnTo} />}
      </HeadingLevel>
    </div>
  );
});
