import clsx from 'clsx';
import type { ComponentType, ReactNode } from 'react';
import { cellsOf } from '../../common/picture-text.ts';
import type { BlockProps } from '../index.ts';
import { Inked, lineNumber, Marked } from './Writing.tsx';

/** A figure may have a short unit, as in "4 kg" or "4 किलो". */
const FIGURE_OR_BLANK = /^\P{L}*(\d ?(\p{L}\p{M}*){1,4}\P{L}*)?$/u;
const LONG_WORD = /\p{L}{8}/u;

interface TableProps {
  columns?: string;
  rows: string[];
  total?: string;
  className: string;
  Text: ComponentType<{ text: string }>;
}

function Table({ columns, rows, total, className, Text }: TableProps): ReactNode {
  const holdsFigures = (column: number): boolean =>
    column > 0 && rows.every((row) => FIGURE_OR_BLANK.test(cellsOf(row)[column] ?? ''));

  const cells = (row: string, isHeading = false): ReactNode =>
    cellsOf(row).map((cell, column) => {
      const Cell = isHeading && cell ? 'th' : 'td';
      return (
        // On the narrowest phones long words give way, so that figures stay whole.
        <Cell
          key={column}
          className={clsx(
            'ledger-cell',
            holdsFigures(column) && 'text-right',
            !/\d/.test(cell) && LONG_WORD.test(cell) && 'max-[23rem]:wrap-anywhere',
          )}
        >
          <Text text={cell} />
        </Cell>
      );
    });

  return (
    <table className={`w-full ${className}`}>
      {columns && (
        <thead className="text-muted">
          <tr>{cells(columns, true)}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className="border-t border-rule" style={lineNumber(index)}>
            {cells(row)}
          </tr>
        ))}
      </tbody>
      {total && (
        <tfoot className="border-b-5 border-double border-ink font-semibold text-ink">
          <tr className="border-t border-ink" style={lineNumber(rows.length)}>
            {cells(total)}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

export function Ledger({ columns, rows, total, agent }: BlockProps<'Ledger'>): ReactNode {
  const className = clsx(
    'sheet font-mono text-[0.6875rem] leading-normal sm:text-[0.75rem] on-card:text-[0.6875rem]',
    agent && 'text-pen',
  );
  return <Table {...{ columns, rows, total, className }} Text={Marked} />;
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

/** A printed form: letterhead, boxes, a ruled table and lines to sign on. */
export function Document(props: BlockProps<'Document'>): ReactNode {
  const { title, from, number, fields, columns, rows, total, note, signed, paper } = props;
  return (
    <div data-paper={paper} className="printed sheet">
      <div className="flex items-end justify-between gap-3 border-b-2 border-ink pb-2">
        <p className="min-w-0">
          {from && <span className="block text-muted">{from} </span>}
          <b className="text-[1.125rem] leading-none tracking-[0.04em] uppercase">{title}</b>
        </p>
        {number && (
          <p className="note max-w-[45%] shrink-0 text-right text-[0.6875rem] text-brand">{number}</p>
        )}
      </div>
      {fields.length > 0 && (
        <dl className="grid grid-cols-2 border-l border-edge">
          {fields.map(cellsOf).map(([label, ...value], index) => (
            <div key={index} className="border-r border-b border-edge px-2 pt-1.5 pb-1 last:odd:col-span-2">
              <dt className="text-[0.75rem] text-muted">{label}</dt>
              <dd className="font-medium">
                <Inked text={value.join(' · ')} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {rows.length > 0 && <Table {...{ columns, rows, total }} className="mt-2.5" Text={Inked} />}
      {note && (
        <p className="mt-2.5 text-[0.8125rem] text-muted">
          <Inked text={note} />
        </p>
      )}
      {signed.length > 0 && (
        <p className="mt-8 flex flex-row-reverse justify-between gap-6 text-[0.75rem] text-muted">
          {signed.map((role, index) => (
            <span key={index} className="w-2/5 border-t border-dotted border-ink pt-1 text-center">
              {role}{' '}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

export function Handwritten({ title, lines }: BlockProps<'Handwritten'>): ReactNode {
  return (
    <div>
      {title && <p className="note mb-2.5 text-[0.6875rem] text-muted">{title}</p>}
      <div className="notepad sheet">
        {lines.map((line, index) => (
          <p key={index}>
            <Inked text={line} />
          </p>
        ))}
      </div>
    </div>
  );
}

export function Excerpt({ title, lines, note }: BlockProps<'Excerpt'>): ReactNode {
  return (
    <div className="sheet space-y-2.5 border-edge p-4 text-[0.9375rem] leading-snug sm:px-6">
      <p className="note border-b border-ink pb-2 text-[0.6875rem] text-muted">{title}</p>
      <div className="unread" />
      {lines.map((line, index) => (
        <p key={index}>
          <Inked text={line} />
        </p>
      ))}
      {note && <p className="note border-l-2 border-pen pl-3 font-medium text-pen">{note}</p>}
      <div className="unread" />
    </div>
  );
}
