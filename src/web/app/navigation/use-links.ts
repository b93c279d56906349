import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { listen } from '../../ui/listen.ts';
import { loadPage } from './load-page.ts';

function linkToPage({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a[href]') : null;
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return undefined;
  const isFile = /^\/api\/|\.\w+$/.test(link.pathname);
  // Each language has its own frame.
  return isFile || link.target || link.hreflang || link.hasAttribute('download') ? undefined : link;
}

function prefetch(event: Event): void {
  const link = linkToPage(event);
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (link && link.pathname !== location.pathname && !connection?.saveData) void loadPage(link.pathname);
}

/** Makes every plain link on the site, Markdown's too, prefetch on intent and navigate without a reload. */
export function useLinks(): void {
  const navigate = useNavigate();

  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = linkToPage(event);
      const isModified =
        event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (!link || isModified || event.defaultPrevented) return;
      event.preventDefault();
      void navigate(link.pathname + link.search + link.hash, { replace: link.href === location.href });
    }

    return listen(window, { click: follow, pointerover: prefetch, focusin: prefetch, touchstart: prefetch });
  }, [navigate]);
}
