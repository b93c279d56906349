import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import shell from 'site:shell';
import { useLazy } from '../../ui/use-lazy.ts';

const loadDialog = () => import('./SearchDialog.tsx');

export function SearchButton(): ReactNode {
  // Undefined while closed. It also takes what is typed while the dialog is on its way.
  const [text, setText] = useState<string>();
  const isOpen = text !== undefined;
  const { module, failed } = useLazy(loadDialog, isOpen);
  const isLoading = isOpen && !module && !failed;
  const toggle = (): void => setText((typed) => (typed === undefined ? '' : undefined));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key = '', ctrlKey, metaKey, shiftKey, altKey } = event;
      if (ctrlKey || metaKey) {
        if (key.toLowerCase() !== 'k' || shiftKey || altKey) return;
        toggle();
      } else if (isLoading && key.length === 1) setText((typed) => typed + key);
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
        aria-label={shell.search.open}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={toggle}
        className="icon-button needs-script max-xl:w-9"
      >
        <Search size={20} />
      </button>
      {isOpen && module && <module.SearchDialog text={text} onChange={setText} />}
      {isOpen && failed && (
        <p role="alert" className="sheet absolute top-full right-3 w-72 p-4 text-small shadow-panel">
          {shell.search.loadFailed}
        </p>
      )}
    </>
  );
}
