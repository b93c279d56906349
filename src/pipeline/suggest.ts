import { closest, distance } from 'fastest-levenshtein';

/** "Did you mean …?" when one of the options is close, else the fallback advice. */
export function suggest(typed: string, options: readonly string[], fallback: string): string {
  if (options.length === 0) return fallback;
  const nearest = closest(typed, options);
  return distance(typed, nearest) <= Math.max(2, typed.length / 3) ? `Did you mean "${nearest}"?` : fallback;
}
