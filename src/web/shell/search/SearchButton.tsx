import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useFreshStart } from '../../ui/use-fresh-start.ts';
import { useLazy } from '../../ui/use-lazy.ts';
import type { Typed } from './SearchDialog.tsx';
import { useHistoryEntry } from './use-history-entry.ts';
import { useShell } from '../../ui/shell-context.ts';

const loadDialog = () => import('./SearchDialog.tsx');
const BLANK: Typed = { text: '' };

/** Stands in for the search box while the dialog is on its way. */
function afterKey({ text }: Typed, key: string): Typed | undefined {
  if (key === 'Escape') return undefined;
  if (key === 'Enter') return { text, isEntered: true };
  return { text: key === 'Backspace' ? text.slice(0, -1) : text + key };
}

export function SearchButton(): ReactNode {
  const { search } = useShell();
  // Undefined while closed.
  const [typed, setTyped] = useState<Typed>();
  const isOpen = typed !== undefined;
  const { loaded, failed } = useLazy(isOpen, search.dialog, loadDialog);
  const isLoading = isOpen && !loaded && !failed;
  const toggle = (): void => setTyped((now) => (now ? undefined : BLANK));
  useHistoryEntry(isOpen, (open) => setTyped(open ? BLANK : undefined));
  // After the reload, its history entry opens it again.
  useFreshStart('search', isOpen && failed);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key = '', ctrlKey, metaKey, shiftKey, altKey } = event;
      if (ctrlKey || metaKey) {
        if (key.toLowerCase() !== 'k' || shiftKey || altKey) return;
        toggle();
      } else if (isLoading && /^(.|Backspace|Enter|Escape)$/.test(key))
        setTyped((now) => now && afterKey(now, key));
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isLoading]);

  return (
    <>
      <button
        type="button"
        aria-label={search.open}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={toggle}
        className="icon-button needs-script"
      >
        <Search size={20} />
      </button>
      {isOpen && loaded && <loaded.code.SearchDialog texts={loaded.data} {...typed} onChange={setTyped} />}
      {isOpen && failed && (
        <p role="alert" className="sheet absolute top-full right-3 w-72 p-4 text-small shadow-panel">
          {search.loadFailed}
        </p>
      )}
    </>
  );
}
