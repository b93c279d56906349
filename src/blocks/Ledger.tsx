import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BlockProps } from '../schema/blocks/index.ts';
import { Marked } from '../ui/Marked.tsx';
import { cellsOf, lineNumber } from '../ui/picture/cells.ts';

const CELL = 'px-1.5 py-2.5 text-left first:pl-3 last:pr-3 last:text-right on-card:py-1.5';

function Cells({ row }: { row: string }): ReactNode {
  return cellsOf(row).map((cell, index) => (
    <td key={index} className={CELL}>
      <Marked text={cell} />
    </td>
  ));
}

export function Ledger({ columns, rows, total, agent }: BlockProps<'Ledger'>): ReactNode {
  return (
    <table className="sheet w-full font-mono text-[0.6875rem] leading-normal max-[23rem]:wrap-anywhere sm:text-[0.75rem] on-card:text-[0.6875rem]">
      <thead className="text-muted">
        <tr>
          {cellsOf(columns).map((cell, index) => {
            const Cell = cell ? 'th' : 'td';
            return (
              <Cell key={index} className={clsx(CELL, 'font-normal')}>
                {cell}
              </Cell>
            );
          })}
        </tr>
      </thead>
      <tbody className={clsx(agent && 'text-pen')}>
        {rows.map((row, index) => (
          <tr key={index} className="border-t border-rule" style={lineNumber(index)}>
            <Cells row={row} />
          </tr>
        ))}
      </tbody>
      {total && (
        <tfoot className="border-b-4 border-double border-ink font-semibold">
          <tr className="border-t border-ink" style={lineNumber(rows.length)}>
            <Cells row={total} />
          </tr>
        </tfoot>
      )}
    </table>
  );
}
