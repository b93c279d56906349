const NUMBER = String.raw`\d+(?:[,.]\d+)*`;
const CODE = 'Rs\\.?|INR|USD|EUR|GBP|AED';
const UNIT = 'lakhs?|crores?|rupees|dollars|pounds|euros';

/** A code such as "CHF 90" is what Intl writes for a currency with no sign, with a no-break space. */
const AMOUNT = new RegExp(
  String.raw`(?:\p{Sc}\s?|\b(?:${CODE})\s?|\b[A-Z]{3}\u00a0)${NUMBER}|${NUMBER}(?:\p{Sc}|\s(?:${UNIT}|${CODE})\b)`,
  'gu',
);

/** Every sum of money in a text, as written. */
export const amountsIn = (text: string): string[] => text.match(AMOUNT) ?? [];

export const showsOnly = (text: string, allowed: string[]): boolean =>
  amountsIn(text).every((amount) => allowed.includes(amount));
