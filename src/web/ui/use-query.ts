import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useHydrated } from './use-hydrated.ts';

/** An empty value takes its name out of the address. Any old anchor goes: it no longer says where the visitor is. */
type ChangeQuery = (changes: Record<string, string>, anchor?: string) => void;

/** The address's query, for choices that Back, a reload and a shared link must keep. */
export function useQuery(): [URLSearchParams, ChangeQuery] {
  const location = useLocation();
  const navigate = useNavigate();
  // Also state, because the router updates too late for a text box, and may then be a keystroke behind.
  const [{ followed, search }, setQuery] = useState({ followed: location, search: location.search });
  if (followed !== location) setQuery({ followed: location, search: window.location.search });

  function change(changes: Record<string, string>, hash?: string): void {
    const params = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    setQuery({ followed: location, search: String(params) });
    void navigate({ search: String(params), hash }, { replace: true, state: { stay: true } });
  }

  return [new URLSearchParams(useHydrated(search, '')), change];
}
