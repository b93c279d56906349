import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST_ENTRY } from './entries.ts';

interface FigureBoxProps {
  id: string;
  name: string;
  label: string;
  /** The currency's sign, for an amount. */
  symbol?: string;
  text: string;
  /** The same figure as the site writes it. It replaces the text on leaving, to show how that was read. */
  tidied?: string;
  fault?: string;
  onChange(text: string): void;
}

export function FigureBox({
  id,
  name,
  label,
  symbol,
  text,
  tidied,
  fault,
  onChange,
}: FigureBoxProps): ReactNode {
  return (
    <div className="border-b border-rule py-1.5">
      <label className="flex min-h-11 items-center gap-2">
        <span className="min-w-0 grow leading-tight">{label}</span>
        {symbol && <span className="shrink-0 text-muted">{symbol}</span>}
        <input
          name={name}
          value={text}
          placeholder="0"
          inputMode="decimal"
          autoComplete="off"
          spellCheck={false}
          maxLength={LONGEST_ENTRY}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && id}
          onChange={({ target }) => onChange(target.value)}
          onBlur={() => tidied && tidied !== text && onChange(tidied)}
          className="needs-script field min-h-11 w-32 shrink-0 px-2 py-0 pt-0.5 text-right tabular-nums"
        />
        <noscript>{text}</noscript>
      </label>
      {fault && (
        <p id={id} className="flex gap-2 pt-2 text-small text-danger">
          <CircleAlert size={16} className="mt-0.5 shrink-0" />
          {fault}
        </p>
      )}
    </div>
  );
}
