import { useEffect, useEffectEvent, useRef } from 'react';
import { keep } from './kept.ts';

const interrupted = keep('fresh-start', { name: '' }, (stored) => stored);

/** Whether a reload would give a page with its scripts, and not the browser's error page. */
async function siteAnswers(): Promise<boolean> {
  const html = await (await fetch(location.href, { cache: 'no-store' })).text();
  const boot = new DOMParser().parseFromString(html, 'text/html').querySelector('[data-scripts]');
  const entry = boot?.getAttribute('data-scripts')?.split(' ')[0];
  return entry !== undefined && (await fetch(entry, { cache: 'no-store' })).ok;
}

/**
 * Reloads the page when a part that the visitor asked for cannot be fetched, as after a publish,
 * and then calls `resume`. Drafts and the place on the page outlast a reload.
 */
export function useFreshStart(name: string, isStuck: boolean, resume?: () => void): void {
  const hasTried = useRef(false);
  const onResume = useEffectEvent(() => resume?.());

  useEffect(() => {
    if (interrupted.get().name !== name) return;
    interrupted.set({ name: '' });
    hasTried.current = true;
    onResume();
  }, [name]);

  useEffect(() => {
    if (!isStuck) return;
    // Never twice running, or a part that is broken for good would reload the page for ever.
    if (hasTried.current) return () => void (hasTried.current = false);
    let isWanted = true;
    siteAnswers().then(
      // Where nothing can be stored, a reload would lose the drafts.
      (answers) => answers && isWanted && interrupted.set({ name }) && location.reload(),
      () => undefined,
    );
    return () => void (isWanted = false);
  }, [name, isStuck]);
}
