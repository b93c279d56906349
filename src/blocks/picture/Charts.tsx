import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cellsOf, numberIn } from '../../common/picture-text.ts';
import { useShell } from '../../web/ui/shell-context.ts';
import type { BlockProps } from '../index.ts';
import { barColour, percent } from './bars.ts';
import { Inked, PartTitle } from './Writing.tsx';

const FIGURES = { maximumFractionDigits: 2, numberingSystem: 'latn' };

function useFigure(): (value: number) => string {
  const locale = useShell().translated?.code ?? 'en-IN';
  return (value) => value.toLocaleString(locale, FIGURES).replace('-', '−');
}

/** Beyond this many letters in a row, the figures over the bars would collide on a phone. */
const ROOM_FOR_FIGURES = 30;

export function Chart({ title, values, labels, forecast }: BlockProps<'Chart'>): ReactNode {
  const figure = useFigure();
  const highest = Math.max(...values) || 1;
  const inWords = values.map((value, index) => `${labels?.[index] ?? ''} ${value}`.trim()).join(', ');
  const showsFigures = values.every((value) => figure(value).length * values.length <= ROOM_FOR_FIGURES);
  return (
    <div className="note text-[0.6875rem] text-muted">
      <PartTitle>{title}</PartTitle>
      <div
        role="img"
        aria-label={inWords}
        className={clsx(
          'flex h-32 items-end gap-2 border-b border-ink on-card:h-22',
          showsFigures && 'pt-4.5',
        )}
      >
        {values.map((value, index) => (
          <span
            key={index}
            className={clsx(
              'flex w-0 flex-1 justify-center',
              index < values.length - forecast
                ? 'bg-ink'
                : 'border-[1.5px] border-b-0 border-dashed border-pen text-pen',
            )}
            style={{ height: `${percent(value / highest)}%` }}
          >
            {showsFigures && <span className="-mt-4.5 h-4">{figure(value)}</span>}
          </span>
        ))}
      </div>
      {labels && (
        <div aria-hidden className="mt-1.5 flex gap-2">
          {values.map((_, index) => (
            <span key={index} className="flex w-0 flex-1 justify-center whitespace-nowrap">
              {labels[index]}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

export function Bars({ title, rows }: BlockProps<'Bars'>): ReactNode {
  const bars = rows.map(cellsOf).map(([label = '', value = '']) => ({ label, value, size: numberIn(value) }));
  const longest = Math.max(...bars.map(({ size }) => size)) || 1;
  return (
    <div>
      <PartTitle>{title}</PartTitle>
      <ul className="space-y-3 text-small leading-tight on-card:space-y-1.5 on-card:text-[0.875rem]">
        {bars.map(({ label, value, size }, index) => (
          <li key={index}>
            <p className="flex items-end justify-between gap-3">
              <span className="min-w-0">
                <Inked text={label} />{' '}
              </span>
              <b className="max-w-[55%] shrink-0 text-right">
                <Inked text={value} />
              </b>
            </p>
            <div
              className={clsx('mt-1 h-3 min-w-px on-card:mt-0.5 on-card:h-2', barColour(label + value))}
              style={{ width: `${percent(size / longest)}%` }}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The end of an axis: 88 gives 90, and 5.4 gives 5.5. */
function roundUp(value: number): number {
  const step = 10 ** Math.floor(Math.log10(value)) / 2;
  return step > 0 ? Math.max(value, Math.ceil(value / step) * step) : Math.max(value, 0);
}

export function Curve(props: BlockProps<'Curve'>): ReactNode {
  const figure = useFigure();
  const { title, values, name, compare = [], compareName, labels, mark = 0, note } = props;
  const lowest = -roundUp(-Math.min(...values, ...compare)) || 0;
  const highest = roundUp(Math.max(...values, ...compare));
  const x = (index: number): number => percent(index / (Math.max(values.length, compare.length) - 1));
  const y = (value: number): number => percent((highest - value) / (highest - lowest || 1));
  const line = (points: number[]): string =>
    points.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const inWords = (points: number[], called = ''): string => `${called} ${points.map(figure).join('; ')}`;
  // Zero needs no figure where it would collide with another.
  const levels = [...new Set([highest, lowest, ...(y(0) > 12 && y(0) < 88 ? [0] : [])])];
  const marked = values[mark - 1];

  return (
    <div className="note text-[0.6875rem] text-muted">
      <PartTitle>{title}</PartTitle>
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-2 pt-2 pr-1.5 on-card:grid-cols-1">
        <div aria-hidden className="grid text-right on-card:hidden">
          {levels.map((level) => (
            <span key={level} className="relative -mt-2 [grid-area:1/1]" style={{ top: `${y(level)}%` }}>
              {figure(level)}
            </span>
          ))}
        </div>
        <div
          role="img"
          aria-label={`${inWords(values, name)}. ${inWords(compare, compareName)}`.trim()}
          className="relative h-40 sm:h-48 on-card:h-18"
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="plot size-full">
            <path d={`M0 0V100M0 ${y(0)}H100`} className="stroke-edge" />
            <polyline points={line(compare)} strokeWidth={2} strokeDasharray="5 4" className="stroke-pen" />
            <polyline points={line(values)} strokeWidth={2.5} className="stroke-ink" />
          </svg>
          {marked !== undefined && (
            <span
              className="ring-mark absolute -m-2"
              style={{ left: `${x(mark - 1)}%`, top: `${y(marked)}%` }}
            />
          )}
        </div>
        <div aria-hidden className="col-start-2 flex justify-between on-card:hidden">
          {labels.map((label, index) => (
            <span
              key={index}
              className="flex w-0 justify-center whitespace-nowrap first:justify-start not-first:last:justify-end"
            >
              {label}
            </span>
          ))}
        </div>
      </div>
      <div className="mt-3 flex flex-wrap gap-x-5 gap-y-1 text-ink *:flex *:items-center *:gap-2 on-card:mt-1.5">
        {name && (
          <p>
            <span className="w-5 shrink-0 border-t-2" /> {name}
          </p>
        )}
        {compareName && (
          <p className="text-pen">
            <span className="w-5 shrink-0 border-t-2 border-dashed" /> {compareName}
          </p>
        )}
        {note && (
          <p>
            <span className="ring-mark" /> {note}
          </p>
        )}
      </div>
    </div>
  );
}
