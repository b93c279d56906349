import { useEffect, useRef, useState } from 'react';
import type { SearchResult } from '../../../model/answers.ts';
import { apiAddress, callApi, type Api } from '../../ui/api.ts';
import { useShell } from '../../ui/shell-context.ts';

/** Long enough that a word typed at speed is one request. */
const PAUSE_MS = 200;
/** A slower typist pauses after every key. This keeps any typing to 100 requests a minute. */
const LEAST_GAP_MS = 600;
const TIMEOUT_MS = 8000;

interface Outcome {
  state: 'done' | 'failed' | 'tooMany';
  results: SearchResult[];
}

export async function fetchResults(api: Api, query: { q: string; untyped?: '' }): Promise<Outcome> {
  const reply = await callApi<Outcome>(apiAddress(api, '/api/search', query), TIMEOUT_MS);
  if (reply?.response.status === 429) return { state: 'tooMany', results: [] };
  const results = reply?.body?.results;
  return { state: results ? 'done' : 'failed', results: results ?? [] };
}

interface Search {
  state: 'idle' | 'waiting' | Outcome['state'];
  /** While waiting, those of the search before, so that the list does not flicker. */
  results: SearchResult[];
  retry(): void;
}

export function useSearch(query: string): Search {
  const api = useShell();
  const [last, setLast] = useState<Outcome & { query: string }>();
  const askedAt = useRef(-Infinity);
  const isBlank = !query.trim();
  const isCurrent = last?.query === query;

  useEffect(() => {
    if (isBlank || isCurrent) return;
    let isWanted = true;
    const timer = setTimeout(
      async () => {
        askedAt.current = performance.now();
        const outcome = await fetchResults(api, { q: query });
        if (isWanted) setLast({ query, ...outcome });
      },
      Math.max(PAUSE_MS, askedAt.current + LEAST_GAP_MS - performance.now()),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [api, query, isBlank, isCurrent]);

  return {
    state: isBlank ? 'idle' : isCurrent ? last.state : 'waiting',
    results: (!isBlank && last?.results) || [],
    retry: () => setLast(undefined),
  };
}
