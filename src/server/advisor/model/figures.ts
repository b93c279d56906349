import { NUMBER, valueOf } from './numbers.ts';

export interface Figure {
  value: number | string;
  /** A currency's code, "%", "times", or empty. */
  unit: string;
  isMoney: boolean;
  /** What it counts, as in "30 days", or how often it is paid, as in "$299 a month". */
  time: string;
  start: number;
  end: number;
}

const CURRENCY_NAMES: Record<string, string> = {
  'other dollars': String.raw`\b(?:a|au|c|ca|s|sg|hk|nz)\$|(?:australian|canadian|singapore|hong kong|zealand) dollars?`,
  usd: String.raw`(?:\b(?:us|usd) ?)?\$|(?:us |u\.s\. |american )?dollars?|bucks|usd`,
  inr: String.raw`₹|(?:indian )?rupees?|rupaye|rs\.?|inr|रु[\p{L}\p{M}]*\.?`,
  gbp: '£|pounds?|gbp',
  eur: '€|euros?|eur',
};
const OTHER_CURRENCIES = String.raw`\p{Sc}|aed|aud|cad|chf|cny|jpy|nzd|sar|sgd|dirhams?|riyals?|yen|yuan|francs?|(?<!per )cents?|paise`;
const CURRENCY = String.raw`(?:(?<![a-z])|(?=\p{Sc}))(?:${Object.values(CURRENCY_NAMES).join('|')}|${OTHER_CURRENCIES})(?:(?![a-z])|(?<=\p{Sc}))`;
const TIME = 'sec(?:ond)?|min(?:ute)?|hour|hr|day|week|fortnight|month|mo|quarter|year|yr|annum';
const OFTEN = 'hourly|daily|weekly|monthly|quarterly|yearly|annual(?:ly)?';

const FIGURE = RegExp(
  [
    String.raw`(?:(?<before>${CURRENCY}) ?|(?<![a-z]))(?<number>${NUMBER})\+?`,
    String.raw`(?:[ -]?(?:(?<share>%|per ?cent\b|pc\b)|(?<times>×|(?:x|times|fold)\b)|(?<after>${CURRENCY})(?! ?\d)))?`,
    String.raw`(?: ?(?<clock>[ap])\.?m\b|(?<each> ?/ ?| (?:once |for )?(?:an?|per|each|every) )?[ -]?(?:(?:working|business|calendar) )?(?<time>${TIME})s?\b| (?:paid |billed )?(?<often>${OFTEN})\b)?`,
  ].join(''),
  'gu',
);

/** These are figures only as a whole, or have no exact value: n8n, 24/7, 9:30, "half", "thousands", "free". */
const TERM = RegExp(
  [
    String.raw`\b(?!(?:rs|inr|usd|eur|gbp)\d)[a-z]+\d[a-z\d]*`,
    String.raw`\d+(?:[/⁄:]\d+)+|\b24 ?[x×] ?7`,
    String.raw`\b(?:half|halve[sd]?|twice|thrice|doubl(?:e[sd]?|ing)(?!-)|tripl(?:e[sd]?|ing)|\w+fold|(?:a|one|two|three)[ -](?:third|quarter|fifth|tenth)s?|sau|hazaa?r)\b`,
    String.raw`\b(?:dozen|hundred|thousand|lakh|million|crore|billion)s\b(?<!(?:${NUMBER}) \w+)`,
    String.raw`\bone-(?:time|off)\b|\bper (?:user|seat|person|employee|message)\b`,
    String.raw`(?<!feel |-)\bfree\b(?! (?:up|to|your?)\b)|\bno (?:extra )?(?:cost|charge)\b|\bcosts? nothing\b`,
  ].join('|'),
  'g',
);

const SAME_TERM: [RegExp, string][] = [
  [/^24\D+7$/, '24/7'],
  [/^(no |cost).*/, 'free'],
  [/^(hal|doubl|tripl).*/, '$1'],
  [/^one-time$/, 'one-off'],
  [/:00$/, ''],
];

const TIME_NAMES: Record<string, string> = { hr: 'ho', yr: 'ye', an: 'ye' };
const timeOf = (word: string = ''): string => TIME_NAMES[word.slice(0, 2)] ?? word.slice(0, 2);

const currencyOf = (name: string): string =>
  Object.entries(CURRENCY_NAMES).find(([, names]) => RegExp(`^(?:${names})$`, 'u').test(name))?.[0] ?? name;

/** Wherever they are named, with a number or without. All of these take `normalised` text. */
export const currenciesIn = (text: string): string[] =>
  (text.match(RegExp(CURRENCY, 'gu')) ?? []).map(currencyOf);

export const termsIn = (text: string): string[] =>
  (text.match(TERM) ?? []).map((term) =>
    SAME_TERM.reduce((name, [from, to]) => name.replace(from, to), term),
  );

function figureOf({ 0: whole, index, groups = {} }: RegExpExecArray, lead: string): Figure | undefined {
  const { before, after, number = '', share, times, clock, each, time, often } = groups;
  const currencies = new Set([before, after].flatMap((name) => (name ? currencyOf(name) : [])));
  const isMoney = currencies.size > 0;
  const unit = [...currencies, share && '%', times && 'times'].filter(Boolean).join(' ');
  const counted = clock ?? (isMoney || !each ? timeOf(time) : '');
  // "One of our plans" and "the two plans" state nothing.
  const isPronoun = number === 'one' || (number === 'two' && /\b(the|these|those) $/.test(lead));
  if (isPronoun && !unit && !counted) return undefined;
  const paid = isMoney ? timeOf(often ?? RegExp(`\\b(${OFTEN})\\b[^.\\n]*$`).exec(lead)?.[1]) : '';
  return {
    value: valueOf(number),
    unit,
    isMoney,
    time: counted || paid,
    start: index,
    end: index + whole.length,
  };
}

/** The ends of a range share what only one of them says: "2 to 4 weeks", "$300-500". */
function joinRange(low: Figure, high: Figure): void {
  low.time ||= high.time;
  low.unit ||= high.unit;
  high.unit ||= low.unit;
  low.isMoney = high.isMoney = low.isMoney || high.isMoney;
}

export function figuresIn(text: string): Figure[] {
  const rest = text.replace(TERM, (term) => '#'.repeat(term.length));
  const figures: Figure[] = [];
  for (const match of rest.matchAll(FIGURE)) {
    const last = figures.at(-1);
    const lead = rest.slice(last?.end, match.index);
    const figure = figureOf(match, lead);
    if (!figure) continue;
    const isRange =
      /^( ?- ?| to )$/.test(lead) ||
      (/^ (and|or) $/.test(lead) && !last?.unit && !last?.time && !figure.isMoney);
    if (last && isRange) joinRange(last, figure);
    figures.push(figure);
  }
  return figures;
}

/** A price may leave out how often it is paid, but may not change it. */
export const isSameFigure = (said: Figure, known: Figure): boolean =>
  said.value === known.value &&
  said.unit === known.unit &&
  (said.time === known.time || (said.isMoney && !said.time));
