import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';

export const blocksIn = <Props>(children: ReactNode): ReactElement<Props>[] =>
  Children.toArray(children).filter((child) => isValidElement<Props>(child));

const COLUMNS: Record<number, string> = {
  2: '@xl:grid-cols-2',
  3: '@xl:grid-cols-2 @3xl:grid-cols-3',
  4: '@xl:grid-cols-2 @4xl:grid-cols-4',
};

/** Container-query classes for a grid. With no wish stated, it avoids a lone item in the last row. */
export function gridColumns(children: ReactNode, wanted?: number): string {
  const count = blocksIn(children).length;
  if (!wanted && count === 3) return '@3xl:grid-cols-3';
  return COLUMNS[wanted ?? (count <= 2 ? count : count % 3 === 0 || count === 5 ? 3 : 4)] ?? '';
}
