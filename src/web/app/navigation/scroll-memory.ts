import type { Location } from 'react-router-dom';
import { keep } from '../../ui/kept.ts';
import { listen } from '../../ui/listen.ts';

const positions = keep<Record<string, number>>('scroll-positions', {}, (stored) => stored);

// Every full load has the key "default", so the key alone does not name a history entry.
const idOf = ({ key, pathname, search, hash }: Location): string => key + pathname + search + hash;

export const savedPosition = (location: Location): number | undefined => positions.get()[idOf(location)];

/** Records the scroll position of a history entry, until the function that it returns is called. */
export function rememberPosition(location: Location): () => void {
  const record = (): void => void (positions.get()[idOf(location)] = scrollY);
  const takeOver = (): void => void (history.scrollRestoration = 'manual');
  function handBack(): void {
    // On a reload the browser restores the position sooner than any script can.
    history.scrollRestoration = 'auto';
    // Stored only now, because scrolling is too frequent for it.
    positions.set({});
  }

  takeOver();
  record();
  return listen(window, { scroll: record, click: record, pagehide: handBack, pageshow: takeOver }, true);
}
