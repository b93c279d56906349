import { Search as Glass } from 'lucide-react';
import type { ReactNode } from 'react';

/** Keyboards type a letter with a dot below it as one character or as two. */
const folded = (text: string): string => text.normalize().toLowerCase();

/** True when a text has every word that was typed, in any order. */
export const matches = (words: string, text: string): boolean =>
  folded(words)
    .split(/\s+/)
    .every((word) => folded(text).includes(word));

interface Props {
  label: string;
  words: string;
  onChange(words: string): void;
  /** Takes the first result. */
  onEnter(): void;
}

export function Search({ label, words, onChange, onEnter }: Props): ReactNode {
  return (
    <div className="relative min-w-0 grow">
      <Glass size={18} className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        className="field min-h-11 py-1.5 pl-9.5"
        value={words}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </div>
  );
}

/** A line under the results, which a screen reader speaks as it changes. */
export const Outcome = ({ children }: { children: ReactNode }): ReactNode => (
  <p role="status" className="text-small text-muted empty:sr-only">
    {children}
  </p>
);
