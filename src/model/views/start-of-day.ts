import { addDays, DAY_MS } from '../../common/days.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as +05:30. The seconds of a zone's oldest offsets are left off, because ISO 8601 has none. */
function offsetAt(moment: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return /[+-]\d\d:\d\d/.exec(format.format(moment))?.[0] ?? '+00:00';
}

/** The moment at which a day begins in a zone, which is when an article of that date is released. */
export function startOfDay(day: string, timeZone: string): string {
  const midnight = (offset: string): string => `${day}T00:00:00${offset}`;
  const before = offsetAt(Date.parse(day) - DAY_MS, timeZone);
  const after = offsetAt(Date.parse(day) + DAY_MS, timeZone);
  const holds = (offset: string): boolean => offsetAt(Date.parse(midnight(offset)), timeZone) === offset;
  // Neither holds where the clocks jump over midnight. The day then begins at the jump.
  return midnight([before, after].find(holds) ?? before);
}

export const dayAfter = (day: string): string => addDays(day, 1);
