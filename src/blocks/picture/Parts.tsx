import clsx from 'clsx';
import type { ComponentType, CSSProperties, ReactNode } from 'react';
import type { PicturePart } from '../../model/picture.ts';
import type { BlockProps } from '../index.ts';

const cellsOf = (row: string): string[] => row.split('|').map((cell) => cell.trim());

/** Its turn in the home picture's animation. */
const lineNumber = (index: number): CSSProperties => ({ '--line': index }) as CSSProperties;

/** Text in which ==these words== are highlighted. */
function Marked({ text }: { text: string }): ReactNode {
  return text.split(/==(.+?)==/).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

export function Message({ text, from, agent }: BlockProps<'Message'>): ReactNode {
  return (
    <div
      className={clsx(
        'sheet w-fit max-w-[88%] rounded-xl px-4 pt-3 pb-2.5 text-card leading-[1.35] on-card:max-w-[94%] on-card:px-3 on-card:pt-2 on-card:pb-1.5 on-card:text-[0.9375rem] on-card:leading-tight',
        agent ? 'ml-auto rounded-br-xs border-pen text-pen' : 'rounded-bl-xs',
      )}
    >
      {from && <p className="note mb-1 text-[0.6875rem] text-muted on-card:hidden">{from}</p>}
      <p>
        <Marked text={text} />
      </p>
    </div>
  );
}

export function Flow({ steps }: BlockProps<'Flow'>): ReactNode {
  return (
    <ol className="note -my-2 ml-7 space-y-0.5 border-l-[1.5px] border-dashed border-pen py-4 pl-3.5 font-medium text-pen on-card:my-0 on-card:ml-5 on-card:py-1.5">
      {steps.map((step, index) => (
        <li key={index} style={lineNumber(index)}>
          {step}
        </li>
      ))}
    </ol>
  );
}

const FIGURE_OR_BLANK = /^[^\p{L}]*$/u;

export function Ledger({ columns, rows, total, agent }: BlockProps<'Ledger'>): ReactNode {
  const holdsFigures = (column: number): boolean =>
    column > 0 && rows.every((row) => FIGURE_OR_BLANK.test(cellsOf(row)[column] ?? ''));

  const cells = (row: string, isHeading = false): ReactNode =>
    cellsOf(row).map((cell, column) => {
      const Cell = isHeading && cell ? 'th' : 'td';
      return (
        // On the narrowest phones words give way, so that figures stay whole.
        <Cell
          key={column}
          className={clsx(
            'ledger-cell',
            holdsFigures(column) && 'text-right',
            !/\d/.test(cell) && 'max-[23rem]:wrap-anywhere',
          )}
        >
          <Marked text={cell} />
        </Cell>
      );
    });

  return (
    <table className="sheet w-full font-mono text-[0.6875rem] leading-normal sm:text-[0.75rem] on-card:text-[0.6875rem]">
      <thead className="text-muted">
        <tr>{cells(columns, true)}</tr>
      </thead>
      <tbody className={clsx(agent && 'text-pen')}>
        {rows.map((row, index) => (
          <tr key={index} className="border-t border-rule" style={lineNumber(index)}>
            {cells(row)}
          </tr>
        ))}
      </tbody>
      {total && (
        <tfoot className="border-b-5 border-double border-ink font-semibold">
          <tr className="border-t border-ink" style={lineNumber(rows.length)}>
            {cells(total)}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

export function Chart({ title, values, labels, forecast }: BlockProps<'Chart'>): ReactNode {
  const highest = Math.max(...values) || 1;
  const inWords = values.map((value, index) => `${labels?.[index] ?? ''} ${value}`.trim()).join(', ');
  return (
    <div className="note text-[0.6875rem] text-muted">
      {title && <p className="mb-2">{title}</p>}
      <div
        role="img"
        aria-label={inWords}
        className="flex h-28 items-end gap-2 border-b border-ink on-card:h-22"
      >
        {values.map((value, index) => (
          <span
            key={index}
            className={clsx(
              'flex-1',
              index < values.length - forecast
                ? 'bg-ink'
                : 'border-[1.5px] border-b-0 border-dashed border-pen',
            )}
            style={{ height: `${Math.round((100 * value) / highest)}%` }}
          />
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

export function Form({ title, fields }: BlockProps<'Form'>): ReactNode {
  return (
    <div className="sheet note px-3.5 py-2 text-[0.6875rem] sm:text-[0.75rem] on-card:py-1 on-card:text-[0.6875rem]">
      {title && <p className="border-b border-ink py-2 font-semibold on-card:py-1.5">{title}</p>}
      <dl className="divide-y divide-dashed divide-rule">
        {fields.map(cellsOf).map(([label, ...value], index) => (
          <div key={index} className="flex justify-between gap-4 py-2 on-card:py-1.5">
            <dt className="text-muted">{label}</dt>
            <dd className="min-w-0 text-right text-pen">
              <Marked text={value.join(' · ')} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

const PARTS = { message: Message, flow: Flow, ledger: Ledger, chart: Chart, calendar: Calendar, form: Form };

/** Picture parts that were written in frontmatter. */
export function Parts({ parts }: { parts: PicturePart[] }): ReactNode {
  return parts.map((part, index) => {
    const Part = PARTS[part.type] as ComponentType<PicturePart>;
    return (
      <div key={index} className="part min-w-0" style={{ '--part': index } as CSSProperties}>
        <Part {...part} />
      </div>
    );
  });
}
