/** One measurement. A figure with a target fails the run when it misses. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  under?: number;
}

export const meetsTarget = ({ value, atLeast = -Infinity, under = Infinity }: Figure): boolean =>
  value >= atLeast && value < under;

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
}
