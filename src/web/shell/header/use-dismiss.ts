import { useEffect, useEffectEvent, type RefObject } from 'react';

/**
 * Closes an open menu on Escape, on scroll, when a link in it is followed, and when the pointer or the
 * focus goes elsewhere. `area` holds the menu and the button that opens it.
 */
export function useDismiss(
  area: RefObject<HTMLElement | null>,
  isOpen: boolean | undefined,
  close: () => void,
): void {
  const dismiss = useEffectEvent(close);

  useEffect(() => {
    if (!isOpen) return;
    const isInside = ({ target }: Event): boolean =>
      target instanceof Node && Boolean(area.current?.contains(target));
    const dismissFromOutside = (event: Event): void => void (isInside(event) || dismiss());
    function dismissKeepingFocus(): void {
      if (area.current?.contains(document.activeElement)) {
        area.current.querySelector<HTMLElement>('[aria-expanded=true]')?.focus({ preventScroll: true });
      }
      dismiss();
    }

    // The event of a scroll that ended before the menu opened can still be on its way.
    const openedAt = scrollY;
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener('scroll', () => scrollY !== openedAt && dismissKeepingFocus(), {
      signal,
      passive: true,
    });
    addEventListener('keydown', ({ key }) => key === 'Escape' && dismissKeepingFocus(), { signal });
    addEventListener('click', ({ target }) => target instanceof Element && target.closest('a') && dismiss(), {
      signal,
    });
    addEventListener('popstate', () => dismiss(), { signal });
    addEventListener('pointerdown', dismissFromOutside, { signal });
    addEventListener('focusin', dismissFromOutside, { signal });
    return () => listeners.abort();
  }, [area, isOpen]);
}
