import type { Location } from 'react-router-dom';

const STORAGE_KEY = 'scroll-positions';
let positions: Record<string, number> | undefined;

// Every full load has the key "default", so the key alone does not name a history entry.
const idOf = ({ key, pathname, search, hash }: Location): string => key + pathname + search + hash;

function allPositions(): Record<string, number> {
  try {
    positions ??= JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}');
  } catch {
    // Without storage, positions last until the next full load.
  }
  return (positions ??= {});
}

export const savedPosition = (location: Location): number | undefined => allPositions()[idOf(location)];

/** Records the scroll position of a history entry, until the function that it returns is called. */
export function rememberPosition(location: Location): () => void {
  const record = (): void => void (allPositions()[idOf(location)] = scrollY);
  const takeOver = (): void => void (history.scrollRestoration = 'manual');
  function handBack(): void {
    // On a reload the browser restores the position sooner than any script can.
    history.scrollRestoration = 'auto';
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(positions));
    } catch {
      // As above.
    }
  }

  const listeners = new AbortController();
  const { signal } = listeners;
  takeOver();
  record();
  addEventListener('scroll', record, { signal, passive: true });
  addEventListener('click', record, { signal, capture: true });
  addEventListener('pagehide', handBack, { signal });
  addEventListener('pageshow', takeOver, { signal });
  return () => listeners.abort();
}
