import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';

const SLOTS: Record<string, string> = { x: 'bg-pen', o: 'bg-ink', '-': 'border border-rule bg-sheet' };

export function Calendar({ days, weeks }: BlockProps<'Calendar'>): ReactNode {
  const slots = weeks.flatMap((week) => days.map((_, day) => week.replaceAll(' ', '')[day] ?? '-'));
  return (
    <div
      aria-hidden
      className="note grid gap-[5px] text-center text-[0.6875rem] text-muted"
      style={{ gridTemplateColumns: `repeat(${days.length},minmax(0,1fr))` }}
    >
      {days.map((day, index) => (
        <span key={index}>{day}</span>
      ))}
      {slots.map((slot, index) => (
        <span key={index} className={`h-8 ${SLOTS[slot]}`} />
      ))}
    </div>
  );
}
