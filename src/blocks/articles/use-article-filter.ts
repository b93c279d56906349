import { useEffect, useEffectEvent, type RefObject } from 'react';
import { useHydrated } from '../../web/ui/use-hydrated.ts';
import { useQuery } from '../../web/ui/use-query.ts';
import { filterParams, readFilter, type ArticleFilter } from './article-filter.ts';

type ChangeFilter = (changes: Partial<ArticleFilter>) => void;

/** The filter, kept in the address. */
export function useArticleFilter(
  categories: string[],
  searchBox: RefObject<HTMLInputElement | null>,
): [ArticleFilter, ChangeFilter] {
  const [params, changeQuery] = useQuery();
  const isHydrated = useHydrated();
  const filter = readFilter(params, categories);
  const change: ChangeFilter = (changes) => changeQuery(filterParams({ ...filter, page: 1, ...changes }));

  // Text typed before the scripts arrived is still in the box. So is text that the browser has restored.
  const adoptTyped = useEffectEvent((query: string) => query !== filter.query && change({ query }));
  useEffect(() => {
    const typed = searchBox.current?.value;
    if (isHydrated || !typed) return;
    setTimeout(() => adoptTyped(typed));
  }, [isHydrated, searchBox]);

  return [filter, change];
}
