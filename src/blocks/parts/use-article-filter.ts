import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { useHydrated } from '../../ui/use-hydrated.ts';
import { NO_FILTER, readFilter, writeFilter, type ArticleFilter } from './article-filter.ts';

type ChangeFilter = (changes: Partial<ArticleFilter>) => void;

/** The filter, kept in the address. It is also state, because the router updates too late for a text box. */
export function useArticleFilter(
  categories: string[],
  searchBox: RefObject<HTMLInputElement | null>,
): [ArticleFilter, ChangeFilter] {
  const location = useLocation();
  const navigate = useNavigate();
  const isOwnChange = useNavigationType() === 'REPLACE' && Boolean(location.state?.stay);
  const isHydrated = useHydrated();
  const [filter, setFilter] = useState(NO_FILTER);
  const [followed, setFollowed] = useState<typeof location>();

  if (isHydrated && followed !== location) {
    setFollowed(location);
    if (!followed || !isOwnChange) setFilter(readFilter(location.search, categories));
  }

  function change(changes: Partial<ArticleFilter>): void {
    const next = { ...filter, page: 1, ...changes };
    setFilter(next);
    void navigate(
      { search: writeFilter(location.search, next), hash: location.hash },
      { replace: true, state: { stay: true } },
    );
  }

  // Text typed before the scripts arrived is still in the box.
  const adoptTyped = useEffectEvent((query: string) => change({ query }));
  useEffect(() => {
    const typed = searchBox.current?.value;
    if (isHydrated || !typed) return;
    setTimeout(() => adoptTyped(typed));
  }, [isHydrated, searchBox]);

  return [filter, change];
}
