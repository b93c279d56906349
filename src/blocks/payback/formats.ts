export interface Formats {
  number(value: number): string;
  /** For a box, in the digits that a keypad types. */
  typed(value: number): string;
  money(value: number): string;
  percent(share: number): string;
  currency: string;
  symbol: string;
  decimalSign: string;
}

function makeFormats(language: string, currency: string): Formats {
  const formatter = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(language, options);
  const money = (digits: number): Intl.NumberFormat =>
    formatter({ style: 'currency', currency, minimumFractionDigits: digits, maximumFractionDigits: digits });
  const [whole, exact] = [money(0), money(2)];
  const [plain, latin] = [formatter({}), formatter({ numberingSystem: 'latn' })];
  const percent = formatter({ style: 'percent' });
  // The size is formatted alone, so that what rounds to nothing is never "-0".
  const signed = (format: Intl.NumberFormat, value: number): string => {
    const size = format.format(Math.abs(value));
    return value < 0 && size !== format.format(0) ? `−${size}` : size;
  };
  return {
    number: plain.format,
    typed: latin.format,
    money: (value) => signed(Number.isInteger(value) || Math.abs(value) >= 1000 ? whole : exact, value),
    percent: (share) => signed(percent, share),
    currency,
    symbol: whole.formatToParts(0).find(({ type }) => type === 'currency')?.value ?? currency,
    decimalSign: latin.format(1.5).charAt(1),
  };
}

const made = new Map<string, Formats>();

/** Formatters are slow to make, and each keystroke needs them. */
export function formatsFor(language: string, currency: string): Formats {
  const formats = made.get(language + currency) ?? makeFormats(language, currency);
  made.set(language + currency, formats);
  return formats;
}
