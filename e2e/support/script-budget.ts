import { firstLoad } from '../../scripts/bench/first-load.ts';
import { filesBelow } from '../../src/load/cache.ts';

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** A message for each page in the folder whose first load, as served with brotli, is over the budget. */
export function overBudget(client: string, budget = 100_000) {
  const pages = filesBelow(client).filter((file) => file.endsWith('.html'));
  return pages.flatMap((file) => {
    const scripts = firstLoad(client, file);
    const total = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
    if (total <= budget) return [];
    const largest = scripts.toSorted((a, b) => b.bytes - a.bytes).slice(0, 4);
    return [
      `${file.slice(client.length + 1)} loads ${kB(total)} of script, and the budget is ${kB(budget)}.`,
      `The largest files are ${largest.map(({ script, bytes }) => `${script} (${kB(bytes)})`).join(', ')}.`,
      'Make an island smaller, or load a part of it on first use.',
    ].join(' ');
  });
}
