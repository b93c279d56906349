import { dayAt, MINUTE_MS } from '../common/days.ts';

export type Clock = (time: number) => string;

let last: { minute: number; timeZone?: string; day: string } | undefined;

/** Working it out costs more than all else in counting a view, and a day begins only on a whole minute. */
export function todayIn(timeZone: string | undefined): string {
  const now = Date.now();
  const minute = Math.floor(now / MINUTE_MS);
  if (minute !== last?.minute || timeZone !== last.timeZone)
    last = { minute, timeZone, day: dayAt(now, timeZone) };
  return last.day;
}

/** Writes a moment for the owner to read, such as "4 Jan 2027, 09:30:00 GMT+5:30". */
export const clockIn = (timeZone: string | undefined): Clock =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long', timeZone }).format;
