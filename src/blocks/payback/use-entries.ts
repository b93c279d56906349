import { useCallback, useEffect, useState, type RefCallback } from 'react';
import { useLocation } from 'react-router-dom';
import { listen } from '../../web/ui/listen.ts';
import { useQuery } from '../../web/ui/use-query.ts';
import { fromQuery, ownPart, toQuery, type Entries, type Setup } from './entries.ts';

/** Safari refuses a run of changes to the address, and a screen reader should not speak at each key. */
const PAUSE_MS = 500;

interface EntriesState {
  entries: Entries;
  /** What the address holds: the entries as they were at the last pause in typing. */
  settled: Entries;
  change(entries: Entries): void;
  /** For the element round the boxes, to take up what was typed before hydration. */
  root: RefCallback<HTMLElement>;
}

function changedBeforeHydration(root: HTMLElement | null): Partial<Entries> {
  const changed = [...(root?.querySelectorAll<HTMLInputElement>('input[name]') ?? [])].filter((box) =>
    box.type === 'checkbox' ? box.checked !== box.defaultChecked : box.value !== box.defaultValue,
  );
  return Object.fromEntries(
    changed.map((box) => [box.name, box.type === 'checkbox' ? box.checked : box.value]),
  );
}

/** The entries, kept in the address so that a reload, Back and a shared link bring them back. */
export function useEntries(setup: Setup): EntriesState {
  const [query, changeQuery] = useQuery();
  const { pathname } = useLocation();
  const address = ownPart(query);
  // Text as typed belongs to one address, and gives way when Back or a link brings another.
  const [edit, setEdit] = useState<{ entries: Entries; address: string; isSaved?: boolean }>();
  const current = edit?.address === address ? edit : undefined;
  const settled = fromQuery(query, setup);

  const root = useCallback(
    (element: HTMLElement | null) => {
      const early = changedBeforeHydration(element);
      if (Object.keys(early).length === 0) return;
      const linked = new URLSearchParams(location.search);
      setEdit({ entries: { ...fromQuery(linked, setup), ...early }, address: ownPart(linked) });
    },
    [setup],
  );

  useEffect(() => {
    if (!current || current.isSaved) return;
    const { entries } = current;
    function save(): void {
      // The address may already belong to a page that is still on its way.
      if (location.pathname !== pathname) return;
      const figures = toQuery(entries, setup);
      changeQuery(figures, setup.id);
      setEdit((last) => last && { ...last, address: ownPart(figures), isSaved: last.entries === entries });
    }
    const timer = setTimeout(save, PAUSE_MS);
    // These come before a link is followed.
    const stop = listen(window, { pointerdown: save, focusout: save });
    return () => {
      clearTimeout(timer);
      stop();
    };
  });

  return {
    entries: current?.entries ?? settled,
    settled,
    root,
    change: (entries) => setEdit({ entries, address }),
  };
}
