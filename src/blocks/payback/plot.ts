import type { Sum } from './sum.ts';

/** `x` is a percentage of the width, and `y` is in pixels from the top. */
type Point = [x: number, y: number];

export interface Plot {
  /** How many months it spans. */
  months: number;
  points: Point[];
  zero: number;
  breakEven?: number;
}

export const HEIGHT = 190;
/** Room for the break-even's label, and below it for the months. */
const [TOP, BOTTOM] = [24, 142];
const THREE_YEARS = 36;

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Spans three years, or as many times that as it takes to show the month of break-even. */
export function plotOf(sum: Sum | undefined, month: number | undefined): Plot {
  const months = THREE_YEARS * (Math.floor((month ?? 0) / THREE_YEARS) + 1);
  if (!sum) return { months, points: [], zero: (TOP + BOTTOM) / 2 };

  // From the second month on, the line is straight.
  const corners = [0, 1, 2, months].map((at): Point => [at, sum.position(at)]);
  const crossing = month === undefined ? undefined : sum.payback;
  if (crossing !== undefined) corners.push([crossing, 0]);
  const positions = corners.map(([, position]) => position);
  const [high, low] = [Math.max(0, ...positions), Math.min(0, ...positions)];
  const x = (at: number): number => rounded((100 * at) / months);
  const y = (position: number): number =>
    rounded(TOP + ((BOTTOM - TOP) * (high - position)) / (high - low || 1));
  return {
    months,
    points: corners.sort(([a], [b]) => a - b).map(([at, position]) => [x(at), y(position)]),
    zero: y(0),
    breakEven: crossing === undefined ? undefined : x(crossing),
  };
}
