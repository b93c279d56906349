import { useEffect, useState } from 'react';
import { useLocation, type Location } from 'react-router-dom';
import { useHydrated } from './use-hydrated.ts';

export const readEntry = <Value>(name: string): Value | undefined => history.state?.[name];

/** Adds to the current history entry, unless it already belongs to a page that is still on its way. */
export function writeEntry({ pathname }: Location, name: string, value: unknown): void {
  if (pathname !== location.pathname) return;
  try {
    history.replaceState({ ...history.state, [name]: value }, '');
  } catch {
    // Safari refuses more than a hundred changes in quick succession.
  }
}

/** State that Back and a reload bring back, and that a new visit to the page starts without. */
export function useEntryState<Value>(name: string): [Value | undefined, (value: Value) => void] {
  const location = useLocation();
  const [value, setValue] = useState(() => (import.meta.env.SSR ? undefined : readEntry<Value>(name)));
  // Each new entry on the same page, such as a filter's or a section's, gets it too.
  useEffect(() => {
    if (value !== undefined) writeEntry(location, name, value);
  }, [location, name, value]);
  return [useHydrated(value, undefined), setValue];
}
