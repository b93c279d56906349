import clsx from 'clsx';
import type { ReactNode } from 'react';
import { OwnWords } from './OwnWords.tsx';

const COLOURS: Record<string, string> = { '+': 'text-ok', '-': 'text-danger', ' ': 'text-muted' };

/** Where as many lines were added as removed, each is set against the one that it replaces. */
export function Hunk({ lines }: { lines: string[] }): ReactNode {
  const partners = new Map<number, number>();
  const signs = lines.map(([sign]) => sign).join('');
  for (const { 1: removed = '', 2: added, index } of signs.matchAll(/(-+)(\++)/g))
    for (let at = index; removed.length === added?.length && at < index + removed.length; at++)
      partners.set(at, at + removed.length).set(at + removed.length, at);
  return (
    <div className="note border-t border-rule py-2 leading-relaxed">
      {lines.map((line, index) => (
        <p key={index} className={clsx('flex gap-2 px-3', COLOURS[line.charAt(0)])}>
          <span className="w-3 shrink-0 select-none">{line.charAt(0)}</span>
          <span className="min-h-lh min-w-0 wrap-anywhere whitespace-pre-wrap">
            <OwnWords text={line.slice(1)} other={lines[partners.get(index) ?? index]?.slice(1) ?? ''} />
          </span>
        </p>
      ))}
    </div>
  );
}
