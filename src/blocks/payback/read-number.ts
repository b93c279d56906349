import { latinDigits } from '../../common/languages.ts';
import type { Formats } from './formats.ts';

type Fault = 'unreadable' | 'negative' | 'tooLarge' | 'otherCurrency';

/** An empty box has neither. */
export interface Reading {
  value?: number;
  fault?: Fault;
}

const CURRENCY_SIGNS: Record<string, RegExp> = {
  INR: /₹|inr|rupees?|rs\.?|रुपये|रुपए|रु\.?/g,
  USD: /(us)?\$|usd|dollars?/g,
  EUR: /€|euros?|eur/g,
  GBP: /£|gbp|pounds?/g,
};

const UNITS: [RegExp, number][] = [
  [/^$/, 1],
  [/^(k|thousand|हज़?ार)$/, 1e3],
  [/^(l|lakhs?|lacs?|लाख)$/, 1e5],
  [/^(m|mn|million)$/, 1e6],
  [/^(cr|crores?|कोटी|करोड़?)$/, 1e7],
];

/** Reads a number as people write it: "1,50,000", "Rs. 250/-", "1.5 lakh" or "४०k". It keeps two decimals. */
export function readNumber(
  typed: string,
  largest: number,
  { currency, symbol, decimalSign }: Pick<Formats, 'currency' | 'symbol' | 'decimalSign'>,
): Reading {
  let text = typed.normalize('NFKC').toLowerCase().trim();
  if (!text) return {};

  text = latinDigits(text).replace(/\/[-=]?$|\b(hours?|hrs?)$|(तास|घंटे)$/, '');
  for (const sign of [CURRENCY_SIGNS[currency], currency.toLowerCase(), symbol.toLowerCase()])
    if (sign) text = text.replace(sign, '');
  if (/\d/.test(text) && Object.values(CURRENCY_SIGNS).some((sign) => text.search(sign) >= 0))
    return { fault: 'otherCurrency' };
  if (decimalSign === ',') text = text.replace(/[.,]/g, (sign) => (sign === ',' ? '.' : ','));

  // A space stands between groups of digits, as in "1 50 000", and so is read as a comma.
  const compact = text.replace(/(\d)[\s’']+(?=\d)/g, '$1,').replace(/\s/g, '');
  const [, minus, digits = '', word = ''] =
    /^([-−–])?\+?(\d[\d,]*\.?\d*|\.\d+)(\D*?)\.?$/.exec(compact) ?? [];
  const unit = UNITS.find(([name]) => name.test(word))?.[1];
  // "1,5" could be one and a half or fifteen, and a guess could be out by a factor of ten.
  if (!digits || !unit || /^\d+,\d\d?$/.test(digits)) return { fault: 'unreadable' };

  const value = Math.round(Number(digits.replaceAll(',', '')) * unit * 100) / 100;
  if (minus && value > 0) return { fault: 'negative' };
  return value > largest ? { fault: 'tooLarge' } : { value };
}
