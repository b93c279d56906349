// Numbers as people write them: 1,50,000 and 2.3M, but also "five hundred and ninety-nine" and "two lakh".

const UP_TO_NINETEEN =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const SMALL = new Map([
  ...UP_TO_NINETEEN.split(' ').map((word, at) => [word, at] as const),
  ...TENS.split(' ').map((word, at) => [word, 20 + 10 * at] as const),
]);
const SCALES = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  lakh: 1e5,
  lac: 1e5,
  million: 1e6,
  crore: 1e7,
  billion: 1e9,
  trillion: 1e12,
};
const SHORT_SCALES = { k: 1e3, grand: 1e3, l: 1e5, m: 1e6, mn: 1e6, cr: 1e7, b: 1e9, bn: 1e9 };
const scales = new Map(Object.entries({ ...SCALES, ...SHORT_SCALES }));

const anyOf = (words: Iterable<string>): string => `(?:${[...words].join('|')})`;
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{2,3})*,\d{3}(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+`;
const SCALE = anyOf(Object.keys(SCALES));
const WORD = String.raw`(?:${anyOf(SMALL.keys())}|${SCALE})\b`;

/** The source of a pattern for one number, in lower case. */
export const NUMBER = [
  String.raw`(?:${DIGITS})(?:[ -]?(?:${SCALE}s?|${anyOf(Object.keys(SHORT_SCALES))})\b)*`,
  String.raw`\b${WORD}(?:(?:[ -]|(?<=${SCALE}) and )(?:${WORD}|${SCALE}s\b))*`,
].join('|');

/** Words that make no one number, such as "two ninety-nine", stand for themselves. */
export function valueOf(number: string): number | string {
  let [total, group] = [0, 0];
  for (const part of number.replaceAll(',', '').match(/[\d.]+|[a-z]+/g) ?? []) {
    const scale = scales.get(part.replace(/s$/, ''));
    if (scale && scale < 1000) group = (group || 1) * scale;
    else if (scale) [total, group] = [group ? total + group * scale : (total || 1) * scale, 0];
    else if (part !== 'and') {
      const small = SMALL.get(part) ?? Number(part);
      if (group % (small < 10 ? 10 : 100) !== 0) return number;
      group += small;
    }
  }
  return Number((total + group).toPrecision(14));
}

/** Unicode keeps each script's digits in a row, from zero. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** One spelling for what looks alike: lower case, Latin digits, plain dashes and spaces, and nothing invisible. */
export const normalised = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^\S\n]+/g, ' ')
    .toLowerCase();
