import { useEffect, useEffectEvent, type RefObject } from 'react';
import { listen } from '../../ui/listen.ts';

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
    function dismissFromOutside({ target }: Event): void {
      if (!(target instanceof Node && area.current?.contains(target))) dismiss();
    }
    function dismissKeepingFocus(): void {
      if (area.current?.contains(document.activeElement)) {
        area.current.querySelector<HTMLElement>('[aria-expanded=true]')?.focus({ preventScroll: true });
      }
      dismiss();
    }

    // The event of a scroll that ended before the menu opened can still be on its way.
    const openedAt = scrollY;
    return listen(window, {
      scroll: () => scrollY !== openedAt && dismissKeepingFocus(),
      keydown: ({ key }) => key === 'Escape' && dismissKeepingFocus(),
      click: ({ target }) => target instanceof Element && target.closest('a') && dismiss(),
      popstate: () => dismiss(),
      pointerdown: dismissFromOutside,
      focusin: dismissFromOutside,
    });
  }, [area, isOpen]);
}
