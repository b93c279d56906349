import { useRef, type PointerEvent } from 'react';

const REST_MS = 220;

interface HoverIntent {
  /** Call on every pointer move over an item that is not yet the chosen one. */
  over(event: PointerEvent, choose: () => void): void;
  cancel(): void;
}

/**
 * A pointer on its diagonal way to an open panel crosses other items. While it heads that way, an item
 * is chosen only if the pointer comes to rest on it.
 */
export function useHoverIntent(panelIs: 'below' | 'right'): HoverIntent {
  const timer = useRef<number>(undefined);
  const cancel = (): void => clearTimeout(timer.current);

  function over({ pointerType, movementX, movementY }: PointerEvent, choose: () => void): void {
    if (pointerType !== 'mouse') return;
    const towardsPanel = panelIs === 'below' ? movementY : movementX;
    cancel();
    // A slow diagonal has steps with no movement towards the panel, so those wait too, though less.
    if (towardsPanel < 0) choose();
    else timer.current = window.setTimeout(choose, towardsPanel > 0 ? REST_MS : REST_MS / 3);
  }
  return { over, cancel };
}
