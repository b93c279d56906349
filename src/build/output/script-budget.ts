import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { filesBelow } from '../../load/cache.ts';

/** Bytes of script, as served with brotli, that a page may load before the visitor does anything. */
export const SCRIPT_BUDGET = 100_000;

export const firstLoadScripts = (html: string): string[] =>
  DomUtils.getElementsByTagName('script', parseDocument(html)).flatMap(
    ({ attribs }) => attribs['data-scripts']?.split(' ') ?? [],
  );

/** A small file has no compressed copy. */
export const servedSize = (file: string): number =>
  (statSync(`${file}.br`, { throwIfNoEntry: false }) ?? statSync(file)).size;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** A message for each page in the folder that is over the budget. */
export function overBudget(client: string, budget: number = SCRIPT_BUDGET): string[] {
  const sizeOf = (script: string): number => servedSize(join(client, script));
  const pages = filesBelow(client).filter((file) => file.endsWith('.html'));
  return pages.flatMap((file) => {
    const scripts = firstLoadScripts(readFileSync(file, 'utf8'));
    const total = scripts.reduce((sum, script) => sum + sizeOf(script), 0);
    if (total <= budget) return [];
    const largest = scripts.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, 4);
    return [
      `${file.slice(client.length + 1)} loads ${kB(total)} of script, and the budget is ${kB(budget)}.`,
      `The largest files are ${largest.map((script) => `${script} (${kB(sizeOf(script))})`).join(', ')}.`,
      'Make an island smaller, or load a part of it on first use.',
    ].join(' ');
  });
}
