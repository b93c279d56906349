import { distance } from 'fastest-levenshtein';
import { decodePath } from '../../../common/decode-path.ts';

/** Below this, two words share letters only by chance. */
const LEAST_LIKENESS = 0.6;
const LONGEST_PATH = 200;

export const wordsOfPath = (path: string): string[] =>
  (decodePath(path) ?? path)
    .slice(0, LONGEST_PATH)
    .toLowerCase()
    .replace(/\.(html?|php|aspx?)$/, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const likeness = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length, 1);
const lastPart = (path: string): string => wordsOfPath(path.replace(/\/+$/, '').replace(/.*\//, '')).join('');

/** The pages whose address is most like a mistyped, moved or cut-off one, nearest first. */
export function nearestPages<Page extends { url: string }>(path: string, pages: Page[]): Page[] {
  const typed = lastPart(path);
  function scoreOf({ url }: Page): number {
    const name = lastPart(url);
    if (!name || !typed) return 0;
    const isCutOff =
      Math.min(typed.length, name.length) > 3 && (name.startsWith(typed) || typed.startsWith(name));
    const isParent = path.toLowerCase().startsWith(`${url.toLowerCase()}/`);
    return Math.max(likeness(typed, name), isCutOff ? 0.7 : 0, isParent ? LEAST_LIKENESS : 0);
  }
  return pages
    .map((page) => ({ page, score: scoreOf(page) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .map(({ page }) => page);
}
