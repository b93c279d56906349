import { fill } from '../../common/fill.ts';
import { eachFigure, FIGURES, isMoney } from '../../common/payback-figures.ts';
import { readEntries, type Entries, type Setup } from './entries.ts';
import { formatsFor, type Formats } from './formats.ts';
import { sumOf, type Sum } from './sum.ts';

export type Verdict = keyof Setup['words']['verdicts'];
type Row = [label: string, figure: string];

export interface Result {
  verdict: Verdict;
  title: string;
  text: string;
  /** Says whether the figures are still the example's. */
  source: string;
  given: Row[];
  formats: Formats;
  /** These are left out until the figures make a sum. */
  sum?: Sum;
  total?: string;
  /** The month in which the money comes back, if that is within ten years. */
  month?: number;
  rows: Row[];
}

const TEN_YEARS = 120;
export const NO_FIGURE = '–';

function verdictOn(payback: number | undefined, { aim, tooLong }: Setup['limits']): Verdict {
  if (payback === undefined) return 'never';
  if (payback === 0) return 'atOnce';
  return payback <= aim ? 'good' : payback < tooLong ? 'slow' : 'tooSlow';
}

/** Up to a tenth, so that it never promises the money early. Twelve digits drop the noise of binary fractions. */
const roundedUp = (months: number): number => Math.ceil(Number((months * 10).toPrecision(12))) / 10;

function totalOf(months: number | undefined, words: Setup['words']['result'], { number }: Formats): string {
  if (months === undefined) return words.never;
  if (months === 0) return words.atOnce;
  if (months > TEN_YEARS) return words.overTenYears;
  return months === 1 ? words.oneMonth : fill(words.months, { count: number(months) });
}

/** Everything that is said about these entries, in the site's words. */
export function resultOf(entries: Entries, setup: Setup): Result {
  const { words, limits, example } = setup;
  const formats = formatsFor(setup.language, entries.currency);
  const { number, money, percent } = formats;
  const readings = readEntries(entries, setup);
  const figures = eachFigure((name) => readings[name].value ?? 0);
  const { hours, hourCost, mistakes, mistakeCost } = readings;

  const isStated = [
    [hours, hourCost],
    [mistakes, mistakeCost],
  ].some((pair) => pair.every(({ value }) => value !== undefined));
  let obstacle: Verdict | undefined;
  if (FIGURES.some((name) => readings[name].fault)) obstacle = 'fault';
  else if (!isStated) obstacle = 'noBenefit';
  else if (figures.running + figures.oneOff === 0) obstacle = 'noCost';

  const sum = obstacle ? undefined : sumOf(figures, entries.slowStart);
  const months = sum?.payback && roundedUp(sum.payback);
  const month = months !== undefined && months <= TEN_YEARS ? Math.ceil(months) : undefined;
  const verdict = obstacle ?? verdictOn(months, limits);
  const values = {
    month: month ? number(month) : NO_FIGURE,
    aim: number(limits.aim),
    tooLong: number(limits.tooLong),
  };
  const isExample =
    entries.currency === example.currency &&
    FIGURES.every((name) => (readings[name].value ?? entries[name]) === example.figures[name]);

  return {
    verdict,
    title: words.verdicts[verdict].title,
    text: fill(words.verdicts[verdict].text, values),
    source: isExample ? words.form.example : words.form.own,
    given: FIGURES.map((name) => {
      const { value } = readings[name];
      const format = isMoney(name) ? money : number;
      return [words.form[name], value === undefined ? entries[name].trim() || NO_FIGURE : format(value)];
    }),
    formats,
    sum,
    total: sum && totalOf(months, words.result, formats),
    month,
    rows: [
      [words.result.net, sum ? money(sum.net) : NO_FIGURE],
      [
        words.result.lowest,
        !sum ? NO_FIGURE : sum.lowest === undefined ? words.result.noLowest : money(sum.lowest),
      ],
      ...[12, 24, 36].map((count): Row => [
        fill(words.result.roi, { count: number(count) }),
        sum ? percent(sum.roi(count)) : NO_FIGURE,
      ]),
    ],
  };
}

/** The figures and the result as plain text, for the message of an enquiry. */
export function enquiryText(entries: Entries, setup: Setup, link: string): string {
  const { form, result: words } = setup.words;
  const { source, given, total, title, rows } = resultOf(entries, setup);
  const line = (row: Row): string => row.join(': ');
  return [
    line([form.title, source]),
    ...given.map(line),
    ...(entries.slowStart ? [form.slowStart] : []),
    ...(total ? [...rows.slice(0, 1).map(line), line([words.payback, `${total} (${title})`])] : []),
    link,
  ].join('\n');
}
