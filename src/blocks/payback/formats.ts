export interface Formats {
  number(value: number): string;
  money(value: number): string;
  percent(share: number): string;
  currency: string;
  symbol: string;
  decimalSign: string;
}

type Format = (value: number) => string;

/** Not `localeOf`, which drops the region by which English groups digits: 1,50,000 in en-IN. */
function makeFormats(language: string, currency: string): Formats {
  const formatter = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(language, { ...options, numberingSystem: 'latn' });
  const zero = formatter({ style: 'currency', currency, minimumFractionDigits: 0 });
  // Marathi's pattern for money has no lakhs, so the digits are grouped as those of any other number.
  function money(digits: number): Format {
    const { format } = formatter({ minimumFractionDigits: digits, maximumFractionDigits: digits });
    return (value) => zero.format(0).replace('0', format(value));
  }
  const [whole, exact] = [money(0), money(2)];
  const plain = formatter({});
  const percent = formatter({ style: 'percent' });
  // The size is formatted alone, so that what rounds to nothing is never "-0".
  const signed = (format: Format, value: number): string => {
    const size = format(Math.abs(value));
    return value < 0 && size !== format(0) ? `−${size}` : size;
  };
  return {
    number: plain.format,
    money: (value) => signed(Number.isInteger(value) || Math.abs(value) >= 1000 ? whole : exact, value),
    percent: (share) => signed(percent.format, share),
    currency,
    symbol: zero.formatToParts(0).find(({ type }) => type === 'currency')?.value ?? currency,
    decimalSign: plain.format(1.5).charAt(1),
  };
}

const made = new Map<string, Formats>();

/** Formatters are slow to make, and each keystroke needs them. */
export function formatsFor(language: string, currency: string): Formats {
  const formats = made.get(language + currency) ?? makeFormats(language, currency);
  made.set(language + currency, formats);
  return formats;
}
