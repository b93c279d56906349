// What stands in the calculator's boxes, and how that is written in an address.
import { eachFigure, FIGURES, isMoney, LARGEST, type FigureName } from '../../common/payback-figures.ts';
import type { BlockProps } from '../index.ts';
import { formatsFor } from './formats.ts';
import { readNumber, type Reading } from './read-number.ts';

export type Setup = BlockProps<'PaybackCalculator'>['setup'];

export interface Entries extends Record<FigureName, string> {
  slowStart: boolean;
  currency: string;
}

export const LONGEST_ENTRY = 40;
const MONEY = FIGURES.filter(isMoney);

export function readEntries(entries: Entries, { language }: Setup): Record<FigureName, Reading> {
  const formats = formatsFor(language, entries.currency);
  return eachFigure((name) => readNumber(entries[name], LARGEST[name], formats));
}

export function exampleEntries({ example: { figures, ...choices }, language }: Setup): Entries {
  const { number } = formatsFor(language, choices.currency);
  const shown = (figure: number | string): string => (typeof figure === 'number' ? number(figure) : '');
  return { ...eachFigure((name) => shown(figures[name])), ...choices };
}

/** The example's amounts are in its own currency, so they leave with it. What the visitor typed stays. */
export function inCurrency(entries: Entries, currency: string, setup: Setup): Entries {
  const example = exampleEntries(setup);
  const next = { ...entries, currency };
  const isBlank = MONEY.every((name) => !entries[name]);
  for (const name of MONEY) {
    if (currency === example.currency && isBlank) next[name] = example[name];
    else if (entries.currency === example.currency && entries[name] === example[name]) next[name] = '';
  }
  return currency === entries.currency ? entries : next;
}

/** Every figure is written, so that a link keeps its meaning when the example is edited. */
export function toQuery(entries: Entries, setup: Setup): Record<string, string> {
  const readings = readEntries(entries, setup);
  return {
    ...eachFigure((name) => String(readings[name].value ?? entries[name].trim())),
    slowStart: entries.slowStart ? 'yes' : '',
    currency: entries.currency,
  };
}

/** The calculator's part of a query, without the empty figures. */
export function ownPart(query: URLSearchParams | Record<string, string>): string {
  const all = new URLSearchParams(query);
  const pairs = [...FIGURES, 'slowStart', 'currency'].map((name) => [name, all.get(name) ?? '']);
  return String(new URLSearchParams(pairs.filter(([, value]) => value)));
}

export function fromQuery(query: URLSearchParams, setup: Setup): Entries {
  if (!ownPart(query)) return exampleEntries(setup);
  // A currency that the page no longer offers is kept, or the amounts would change their meaning.
  const currency =
    /^[A-Z]{3}$/.exec(query.get('currency')?.toUpperCase() ?? '')?.[0] ?? setup.example.currency;
  const { number } = formatsFor(setup.language, currency);
  const shown = (text: string): string => (/^\d{1,15}(\.\d\d?)?$/.test(text) ? number(Number(text)) : text);
  return {
    ...eachFigure((name) => shown((query.get(name) ?? '').slice(0, LONGEST_ENTRY))),
    slowStart: query.get('slowStart') === 'yes',
    currency,
  };
}
