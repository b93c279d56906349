import { CircleAlert, Search, X } from 'lucide-react';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import texts from 'site:search';
import type { LONGEST_SEARCH } from '../../schema/answers.ts';
import { fill } from '../../ui/fill.ts';
import { ResultRow } from './ResultRow.tsx';
import { useSearch } from './use-search.ts';

const LONGEST: typeof LONGEST_SEARCH = 200;
const START = texts.start.map(({ label, link }) => ({ title: label, url: link, section: '', excerpt: '' }));

interface SearchDialogProps {
  text: string;
  /** Called with nothing when the dialog closes. */
  onChange(text?: string): void;
}

export function SearchDialog({ text, onChange }: SearchDialogProps): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const { state, results, retry } = useSearch(text);
  const rows = results.length > 0 ? results : START;
  const [chosen, choose] = useState({ rows, index: 0 });
  const active = chosen.rows === rows ? chosen.index : 0;
  const activeId = `${id}-${active}`;
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    box.current?.setSelectionRange(LONGEST, LONGEST);
    // Only the backdrop is the dialog itself: its content covers the rest.
    const closeOutside = ({ target }: Event): unknown => target === element && element?.close();
    element?.addEventListener('click', closeOutside);
    return () => {
      element?.removeEventListener('click', closeOutside);
      // Closing, unlike removing, gives the focus back.
      element?.close();
    };
  }, []);

  useEffect(
    () => void document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' }),
    [activeId, rows],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) choose({ rows, index: (active + step + rows.length) % rows.length });
    else if (event.key !== 'Enter') return;
    else if (state !== 'waiting') document.getElementById(activeId)?.click();
    event.preventDefault();
  }

  const status = {
    idle: texts.startTitle,
    waiting: texts.searching,
    done:
      results.length > 0
        ? fill(texts.count, { count: results.length })
        : fill(texts.nothing, { query: text.trim() }),
    failed: texts.failed,
  }[state];

  return (
    <dialog
      ref={dialog}
      aria-label={texts.open}
      onClose={() => onChange()}
      className="sheet mx-auto mt-3 flex max-h-[min(42rem,100dvh-1.5rem)] w-[min(42rem,100vw-1.5rem)] max-w-none flex-col overflow-hidden rounded-[4px] border-edge shadow-panel backdrop:bg-[#0b1014]/55 md:mt-[10dvh] md:max-h-[min(42rem,84dvh)]"
    >
      <div className="flex items-center gap-3 border-b-4 border-double border-brand py-1.5 pr-1.5 pl-4">
        <Search size={20} className="shrink-0 text-muted" />
        <input
          ref={box}
          role="combobox"
          aria-label={texts.open}
          aria-expanded
          aria-controls={id}
          aria-autocomplete="list"
          aria-activedescendant={rows.length > 0 ? activeId : undefined}
          value={text}
          maxLength={LONGEST}
          placeholder={texts.placeholder}
          autoComplete="off"
          autoCapitalize="off"
          enterKeyHint="go"
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={onKeyDown}
          className="min-h-11 min-w-0 grow rounded-[2px] px-2 pt-1 text-lead outline-offset-0"
        />
        <button type="button" aria-label={texts.close} onClick={close} className="icon-button">
          <X size={20} />
        </button>
      </div>
      <div className="flex items-center gap-2 px-4 pt-3 pb-2.5 text-small">
        {state === 'failed' && <CircleAlert size={18} className="shrink-0 text-danger" />}
        <p role="status" className={`min-w-0 grow ${state === 'failed' ? 'text-danger' : 'text-muted'}`}>
          {status}
        </p>
        {state === 'failed' && (
          <button
            type="button"
            onClick={() => {
              retry();
              box.current?.focus();
            }}
            className="link shrink-0 py-1 font-medium"
          >
            {texts.retry}
          </button>
        )}
      </div>
      <div id={id} role="listbox" aria-label={texts.open} className="overflow-y-auto overscroll-contain">
        {rows.map((result, index) => (
          <ResultRow
            key={result.url}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            result={result}
            query={text}
            onClick={close}
          />
        ))}
      </div>
      <p className="note desk border-t border-rule px-4 py-2 text-muted pointer-coarse:hidden">
        {texts.keys}
      </p>
    </dialog>
  );
}
