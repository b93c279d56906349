const QUIET_MS = 3000;

/** Gives a function that counts one page through a step. It prints only when a build has been silent for a while. */
export function createProgress(
  total: number,
  print: (line: string) => void = console.log,
): (step: string) => void {
  const counts = new Map<string, number>();
  let printedAt = Date.now();
  return (step) => {
    const count = Math.min(total, (counts.get(step) ?? 0) + 1);
    counts.set(step, count);
    if (Date.now() - printedAt < QUIET_MS) return;
    printedAt = Date.now();
    print(`  ${step}: ${count} of ${total}`);
  };
}
