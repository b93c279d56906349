import clsx from 'clsx';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { figure } from '../words.ts';

interface Bar {
  name: string;
  value: number;
  /** The share of the value that is drawn in a second colour. */
  part?: number;
  /** All of its figures, in words. */
  reading: string;
}

interface ChartProps {
  title: string;
  bars: Bar[];
  /** What the second colour stands for. */
  partName?: string;
}

/** The least round number above the highest bar whose half is whole too. */
function ceilingOf(highest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  const rounds = [1, 2, 3, 4, 6, 8, 10].map((times) => times * unit);
  return rounds.find((round) => round >= highest && round % 2 === 0) ?? highest;
}

/** Touching or pointing at a bar reads it out. The report has the same figures as a table. */
export function Chart({ title, bars, partName }: ChartProps): ReactNode {
  const [pointed, setPointed] = useState<string>();
  const highest = bars.reduce<Bar | undefined>(
    (top, bar) => (top && top.value > bar.value ? top : bar),
    undefined,
  );
  const ceiling = ceilingOf(highest?.value ?? 0);
  const read = bars.find(({ name }) => name === pointed);
  const summary = highest?.value ? `Highest, ${highest.name}: ${highest.reading}` : 'None in this period';

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(bars[Math.floor(((clientX - left) / width) * bars.length)]?.name);
  }

  return (
    <figure className="sheet grid grid-cols-1 p-4">
      <figcaption>
        <span className="flex items-center justify-between gap-3">
          <b>{title}</b>
          {partName && (
            <span className="flex items-center gap-1.5 text-small text-muted">
              <span className="-mt-0.5 size-3 bg-ok forced-color-adjust-none" />
              {partName}
            </span>
          )}
        </span>
        <span className="block truncate text-small text-muted">
          {read ? `${read.name}: ${read.reading}` : summary}
        </span>
      </figcaption>
      <div aria-hidden className="note mt-4 grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-muted">
        <div className="-my-2 flex flex-col justify-between text-right">
          {[ceiling, ceiling / 2, 0].map((tick) => (
            <span key={tick}>{figure(tick)}</span>
          ))}
        </div>
        <div
          className="relative flex h-28 touch-pan-y border-t border-b border-t-rule border-b-ink before:absolute before:inset-x-0 before:top-1/2 before:border-t before:border-rule md:h-44"
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        >
          {bars.map(({ name, value, part = 0 }) => (
            <div
              key={name}
              className={clsx('relative flex flex-1 items-end justify-center', name === pointed && 'bg-wash')}
            >
              <div
                className={clsx(
                  'flex w-[72%] max-w-12 items-end forced-color-adjust-none',
                  partName ? 'bg-edge' : 'bg-pen',
                  value > 0 && 'min-h-px',
                )}
                style={{ height: `${(value / ceiling) * 100}%` }}
              >
                {part > 0 && (
                  <div
                    className={clsx('w-full bg-ok', part < value && 'border-t border-sheet')}
                    style={{ height: `${(part / value) * 100}%` }}
                  />
                )}
              </div>
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between gap-2">
          <span>{bars[0]?.name}</span>
          <span>{bars.length > 1 && bars.at(-1)?.name}</span>
        </div>
      </div>
    </figure>
  );
}
