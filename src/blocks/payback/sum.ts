import type { FigureName } from '../../common/payback-figures.ts';

export interface Sum {
  /** What it saves in a full month, less what it costs to run. */
  net: number;
  /** Months until the money is back. Left out if it never is. */
  payback?: number;
  /** The worst position. Left out if each month is worse than the last. */
  lowest?: number;
  /** The benefit so far less the cost so far, at the end of a month. */
  position(month: number): number;
  /** The position as a share of the cost so far. */
  roi(month: number): number;
}

/** Whole paise or cents, so that 3 × 0.1 less 0.3 is no benefit at all. */
const inHundredths = (amount: number): number => Math.round(amount * 100);

/** A slow start brings no benefit in the first month and half in the second, while costs are paid in full. */
export function sumOf(figures: Record<FigureName, number>, slowStart: boolean): Sum {
  const benefit = inHundredths(figures.hours * figures.hourCost + figures.mistakes * figures.mistakeCost);
  const running = inHundredths(figures.running);
  const oneOff = inHundredths(figures.oneOff);
  const net = benefit - running;
  const cost = (month: number): number => oneOff + running * month;
  const position = (month: number): number =>
    benefit * (slowStart ? Math.max(0, month - 1.5) : month) - cost(month);

  function payback(): number {
    if (!slowStart || cost(1) === 0) return oneOff / net;
    const [first, second] = [position(1), position(2)];
    return second >= 0 ? 1 - first / (second - first) : 2 - second / net;
  }

  return {
    net: net / 100,
    payback: net > 0 ? payback() : undefined,
    lowest: net >= 0 ? Math.min(...[0, 1, 2].map(position)) / 100 : undefined,
    position: (month) => position(month) / 100,
    roi: (month) => (cost(month) > 0 ? position(month) / cost(month) : 0),
  };
}
