import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { filesBelow } from '../../load/cache.ts';

/** Bytes of script, compressed with brotli, that a page may load before the visitor does anything. */
export const SCRIPT_BUDGET = 110_000;

const BEST = 11;
const QUICK = 4;

export const firstLoadScripts = (html: string): string[] =>
  /data-scripts="([^"]+)"/.exec(html)?.[1]?.split(' ') ?? [];

export const compressedSize = (file: string, quality: number = BEST): number =>
  brotliCompressSync(readFileSync(file), { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }).length;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** A message for each page in the folder that is over the budget. */
export function overBudget(client: string, budget: number = SCRIPT_BUDGET): string[] {
  const sizes = new Map<string, number>();
  const sizeOf = (script: string): number =>
    sizes.get(script) ?? (sizes.set(script, compressedSize(join(client, script))).get(script) as number);
  const total = (scripts: string[], size = sizeOf): number =>
    scripts.reduce((sum, script) => sum + size(script), 0);

  const seen = new Set<string>();
  const pages = filesBelow(client).filter((file) => file.endsWith('.html'));
  return pages.flatMap((file) => {
    const scripts = firstLoadScripts(readFileSync(file, 'utf8'));
    // The best compression is slow. A script that only one page uses gets it only if a quick one does not fit.
    const estimate = total(scripts, (script) =>
      seen.has(script) ? sizeOf(script) : compressedSize(join(client, script), QUICK),
    );
    scripts.forEach((script) => seen.add(script));
    if (estimate <= budget || total(scripts) <= budget) return [];
    const largest = scripts.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, 4);
    return [
      `${file.slice(client.length + 1)} loads ${kB(total(scripts))} of script, and the budget is ${kB(budget)}.`,
      `The largest files are ${largest.map((script) => `${script} (${kB(sizeOf(script))})`).join(', ')}.`,
      'Shorten or split the page, or load a component on first use.',
    ].join(' ');
  });
}
