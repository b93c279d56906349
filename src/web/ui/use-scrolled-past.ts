import { useSyncExternalStore } from 'react';
import { listen } from './listen.ts';

const onScroll = (notify: () => void): (() => void) => listen(window, { scroll: notify });

export const useScrolledPast = (pixels: number): boolean =>
  useSyncExternalStore(
    onScroll,
    () => scrollY > pixels,
    () => false,
  );
