import type { Wording } from '../../problems.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(t|,? (at )?)(\d{1,2}([:.]\d\d){1,2}(\.\d+)?( ?[ap]m)?|\d{1,2} ?[ap]m)( ?(z|[a-z]{3,4}))?( ?[+-]\d\d?(:?\d\d)?)?$/;
const EXAMPLE = 'Write the year, month and day, as in 2024-03-01, or write 1 March 2024.';

function isoDay(year: string, month: string | number, day: string): string | undefined {
  const iso = `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const date = new Date(`${iso}T00:00:00Z`);
  return /^[12]\d{3}-\d\d-\d\d$/.test(iso) && date.toJSON()?.startsWith(iso) ? iso : undefined;
}

const monthNumber = (word: string): number =>
  word.length < 3 ? 0 : MONTHS.findIndex((month) => month.toLowerCase().startsWith(word)) + 1;

const spell = (iso: string): string => `${Number(iso.slice(8))} ${MONTHS[Number(iso.slice(5, 7)) - 1]}`;

/** Every day that the text could mean. */
function candidates(text: string): (string | undefined)[] {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of\b)?/, '')
    .split(/[\s,./–-]+/)
    .filter(Boolean);
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(a)) return [isoDay(a, monthNumber(b) || b, c)];
  if (monthNumber(a)) return [isoDay(c, monthNumber(a), b)];
  if (monthNumber(b)) return [isoDay(c, monthNumber(b), a)];
  return [isoDay(c, b, a), isoDay(c, a, b)];
}

/** The calendar day as it was written. A time and its zone never move it. */
export function readDay(typed: string): { value: string } | Wording {
  const text = typed.slice(0, 80).toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const found = [text, text.replace(TIME, '')].flatMap(candidates).filter((day) => day !== undefined);
  const [day, other] = new Set(found);
  if (day && other) {
    return {
      message: `Is "${typed}" ${spell(day)} or ${spell(other)}?`,
      hint: `Write ${day} for ${spell(day)}, or ${other} for ${spell(other)}.`,
    };
  }
  if (day) return { value: day };
  if (/^(\d\d?|[a-z]{3,9})[ ./-](\d\d?|[a-z]{3,9})[ ,./-]+\d\d$/.test(text)) {
    return { message: `The year in "${typed}" needs all four digits.`, hint: EXAMPLE };
  }
  const [, year = '', first = '', second = ''] = /^(\d{4})\D(\d\d?)\D(\d\d?)$/.exec(text) ?? [];
  const swapped = isoDay(year, second, first);
  return {
    message: `There is no such day as "${typed.slice(0, 80)}".`,
    hint: swapped ? `The month comes before the day. Did you mean ${swapped}?` : EXAMPLE,
  };
}
