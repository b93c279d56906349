import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cellsOf, isStarred } from '../../common/picture-text.ts';
import type { BlockProps } from '../index.ts';
import { barColour, percent } from './bars.ts';
import { Inked, PartTitle } from './Writing.tsx';

const SLOTS: Record<string, string> = { x: 'bg-pen', o: 'bg-ink', '-': 'border border-rule' };

function Day({ entry }: { entry: string }): ReactNode {
  return (
    <span
      className={clsx(
        'grid min-h-11 place-items-center border px-px pt-0.5 font-sans text-[0.8125rem] leading-none text-ink wrap-anywhere on-card:min-h-10',
        entry && 'bg-sheet',
        entry ? (isStarred(entry) ? 'border-pen' : 'border-ink') : 'border-rule',
      )}
    >
      <span>
        <Inked text={entry} />{' '}
      </span>
    </span>
  );
}

export function Calendar({ title, days, weeks }: BlockProps<'Calendar'>): ReactNode {
  const hasWords = (week: string): boolean => week.includes('|');
  const slots = weeks.flatMap((week, row) =>
    days.map((_, day) =>
      hasWords(week) ? (
        <Day key={`${row} ${day}`} entry={cellsOf(week)[day] ?? ''} />
      ) : (
        <span key={`${row} ${day}`} className={`h-8 ${SLOTS[week.replaceAll(' ', '')[day] ?? '-']}`} />
      ),
    ),
  );
  return (
    <div>
      <PartTitle>{title}</PartTitle>
      <div
        aria-hidden={!weeks.some(hasWords)}
        className="note grid gap-1 text-center text-[0.6875rem] text-muted"
        style={{ gridTemplateColumns: `repeat(${days.length},minmax(0,1fr))` }}
      >
        {days.map((day, index) => (
          <span key={index}>{day} </span>
        ))}
        {slots}
      </div>
    </div>
  );
}

export function Schedule({ title, columns, rows }: BlockProps<'Schedule'>): ReactNode {
  const count = columns.length;
  return (
    <div>
      <PartTitle>{title}</PartTitle>
      <div aria-hidden className="flex border-b border-ink text-center text-[0.75rem] text-muted">
        {columns.map((column, index) => (
          <span key={index} className="w-0 flex-1">
            {column}{' '}
          </span>
        ))}
      </div>
      <ul
        className="columned space-y-2 py-2 text-[0.9375rem] leading-tight on-card:space-y-1 on-card:py-1 on-card:text-[0.8125rem]"
        style={{ backgroundSize: `${100 / count}% 100%` }}
      >
        {rows.map(cellsOf).map(([name = '', ...ends], index) => {
          const [first = 1, last = 1] = ends.map((end) => Math.min(Number(end), count));
          const [left, right] = [`${percent((first - 1) / count)}%`, `${percent(1 - last / count)}%`];
          // The name starts at its bar, or ends there when there is more room on that side.
          const isLate = first - 1 > count - last;
          return (
            <li key={index}>
              <p style={isLate ? { marginRight: right, textAlign: 'right' } : { marginLeft: left }}>
                <Inked text={name} />
              </p>
              <div
                role="img"
                aria-label={`${columns[first - 1]}–${columns[last - 1]}`}
                className={clsx('mt-0.5 h-3 on-card:mt-0 on-card:h-1.5', barColour(name))}
                style={{ marginLeft: left, marginRight: right }}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
