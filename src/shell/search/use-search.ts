import { useEffect, useState } from 'react';
import type { SearchResult } from '../../schema/answers.ts';
import { apiUrl } from '../../ui/api.ts';

/** Long enough that a word typed at speed is one request. */
const PAUSE_MS = 200;
const TIMEOUT_MS = 8000;

/** Gives nothing when the API cannot be reached. */
export async function fetchResults(query: string): Promise<SearchResult[] | undefined> {
  try {
    const address = apiUrl(`/api/search?${new URLSearchParams({ q: query })}`);
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return ((await response.json()) as { results?: SearchResult[] }).results;
  } catch {
    return undefined;
  }
}

export interface Search {
  state: 'idle' | 'waiting' | 'done' | 'failed';
  /** While waiting, those of the search before, so that the list does not flicker. */
  results: SearchResult[];
  retry(): void;
}

export function useSearch(query: string): Search {
  const [last, setLast] = useState<{ query: string; results?: SearchResult[] }>();
  const isBlank = !query.trim();
  const isCurrent = last?.query === query;

  useEffect(() => {
    if (isBlank || isCurrent) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const results = await fetchResults(query);
      if (isWanted) setLast({ query, results });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query, isBlank, isCurrent]);

  return {
    state: isBlank ? 'idle' : !isCurrent ? 'waiting' : last.results ? 'done' : 'failed',
    results: (!isBlank && last?.results) || [],
    retry: () => setLast(undefined),
  };
}
