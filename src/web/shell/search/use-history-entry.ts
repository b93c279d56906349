import { useEffect, useEffectEvent, useRef } from 'react';
import { listen } from '../../ui/listen.ts';

const isOnEntry = (): boolean => Boolean(history.state?.isSearching);

/**
 * Gives the open search a history entry, so that Back closes it and Forward opens it again. The entry
 * copies the page's own, so the router sees no change. Closing in any other way takes it back.
 */
export function useHistoryEntry(isOpen: boolean, setOpen: (isOpen: boolean) => void): void {
  // Going back takes a moment, in which the search may be opened or closed again.
  const isGoingBack = useRef(false);
  const hasStarted = useRef(false);

  const matchHistory = useEffectEvent((): void => {
    if (isGoingBack.current || isOpen === isOnEntry()) return;
    if (isOpen) return history.pushState({ ...history.state, isSearching: true }, '');
    isGoingBack.current = true;
    history.back();
  });

  const onArrival = useEffectEvent((): void => {
    if (!isGoingBack.current) return setOpen(isOnEntry());
    isGoingBack.current = false;
    matchHistory();
  });

  useEffect(() => {
    if (hasStarted.current) matchHistory();
    else onArrival();
    hasStarted.current = true;
  }, [isOpen]);

  useEffect(() => listen(window, { popstate: () => onArrival() }), []);
}
