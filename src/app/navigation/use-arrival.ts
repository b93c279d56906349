import { useLayoutEffect, useRef } from 'react';
import { useNavigationType, type Location } from 'react-router-dom';
import type { PageHead } from '../../schema/views.ts';
import type { LoadedPage } from '../page.ts';
import { rememberPosition, savedPosition } from './scroll-memory.ts';

function replaceHead({ title, tags }: PageHead): void {
  document.title = title;
  document.querySelectorAll('[data-page-head]').forEach((element) => element.remove());
  for (const { tag, attributes, text = '' } of tags) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.dataset.pageHead = '';
    element.textContent = text;
    document.head.append(element);
  }
}

function anchorOf({ hash }: Location): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

function moveFocus(element: HTMLElement | null): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function cameBackByFullLoad(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'back_forward';
}

/** Does what a full load would: sets the head, the scroll position and the focus. */
export function useArrival(location: Location, page: LoadedPage): void {
  const isReturn = useNavigationType() === 'POP';
  const previous = useRef<{ location: Location; page: LoadedPage }>(undefined);

  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = { location, page };
    const saved = isReturn ? savedPosition(location) : undefined;

    if (!from) {
      if (saved && scrollY === 0 && cameBackByFullLoad()) scrollTo(0, saved);
    } else if (from.location !== location) {
      const isNewPage = from.page !== page;
      if (isNewPage) replaceHead(page.head);
      // A filter that writes to the address asks to be left where it is.
      if (isNewPage || !location.state?.stay) {
        const anchor = anchorOf(location);
        if (saved === undefined && anchor) anchor.scrollIntoView();
        else scrollTo(0, saved ?? 0);
        moveFocus(anchor ?? document.querySelector('main h1'));
      }
    }
    return rememberPosition(location);
  }, [location, page, isReturn]);
}
