import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../index.ts';
import { Marked } from '../../web/ui/Marked.tsx';
import { cellsOf, lineNumber } from './cells.ts';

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
