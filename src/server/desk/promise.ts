import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../common/days.ts';
import type { Manifest } from '../../model/manifest.ts';

const USUAL = { words: '24 hours', ms: DAY_MS };

const UNITS: Record<string, number> = {
  min: MINUTE_MS,
  hour: HOUR_MS,
  hr: HOUR_MS,
  day: DAY_MS,
  week: 7 * DAY_MS,
};
const SMALL_NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Of a range, as in "1–2 working days", this finds the end. */
const LENGTH = RegExp(
  `\\b(\\d+(?:\\.\\d+)?|an?|same|next|${SMALL_NUMBERS.join('|')})[\\s-]*(?:(?:working|business) )?(${Object.keys(UNITS).join('|')})`,
);

/** The fact `reply-time`, or 24 hours if it gives no length of time. Every day counts as a working day. */
export function promiseOf({ data }: Manifest): { words: string; ms: number } {
  const words = data.facts['reply-time']?.value ?? '';
  const [, count = '', unit = ''] = LENGTH.exec(words.toLowerCase()) ?? [];
  const ms = (Number(count) || SMALL_NUMBERS.indexOf(count) + 1 || 1) * (UNITS[unit] ?? 0);
  return ms ? { words, ms } : USUAL;
}
