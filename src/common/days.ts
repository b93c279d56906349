// Days are written 2027-01-04, and months 2027-01.
export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

const written = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayAt = (time: number, timeZone: string | undefined): string =>
  new Date(time).toLocaleDateString('sv', { timeZone });

export const addDays = (day: string, days: number): string => written(Date.parse(day) + days * DAY_MS);

export const monthOf = (day: string): string => day.slice(0, 7);

/** The first day of the month that is so many after this day's. */
export function monthStart(day: string, months = 0): string {
  const first = new Date(`${monthOf(day)}-01`);
  return written(first.setUTCMonth(first.getUTCMonth() + months));
}
