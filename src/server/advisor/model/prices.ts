// Reads whose price each price is. A reply and its passages are read in the same way, and then compared.
import type { SiteData } from '../../../model/data/index.ts';
import { figuresIn, type Figure } from './figures.ts';
import { normalised } from './numbers.ts';

/** A plan or a tool. */
export interface Thing {
  id: string;
  names: RegExp;
}

export interface Price extends Figure {
  /** Ids of things. Several for "both cost $299". */
  owners: string[];
  /** False when the owner is only the last thing spoken of, as in "It costs $299". */
  isNamed: boolean;
  /** The words that could name something else as its owner. */
  subject: string[];
  sentence: string;
}

interface Mention {
  id: string;
  start: number;
  end: number;
}

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "AI-Powered CRM" is also "the CRM", and "AI SEO Agent" is "the SEO agent". */
export const thingsOf = ({ plans, tools }: Pick<SiteData['pricing'], 'plans' | 'tools'>): Thing[] =>
  [...plans, ...tools].map(({ id, name }) => {
    const spellings = [name, wordsOf(name).slice(-2).join(' '), id, ...(name.match(/\b[A-Z]{3,}\b/g) ?? [])];
    const patterns = spellings.map((spelling) => wordsOf(normalised(spelling)).join('[ -]')).filter(Boolean);
    return { id, names: RegExp(String.raw`(?<!\p{L})(?:${patterns.join('|')})s?(?!\p{L})`, 'gu') };
  });

/** After these, a thing is a part or a comparison, and no longer what the sentence is about. */
const ASIDE =
  /\b(includ(es?|ing)|(?<=\w,? )with|adds?|has|plus|covers?|gives?|unlike|than|(everything|all) in|instead of|not)\b/;
const COSTS = /^( (plan|tool))?( (itself|alone))?(:| (costs?|is|are|starts?)\b)/;
const AND = /^( plans?)?(,|,? (and|or|&)) (the |an? )?$/;
const FOR = /^,? (for |on |(you )?(gets?|buys?) (you )?)?(the |an? |our )?(ai[ -])?$/;
const NEW_CLAUSE =
  /;| (?:while|whereas|but) |, and (?=(?:an?|the|our|your) (?:(?! and )[^,])* (?:costs?|is|are)\b)/;
const SENTENCE_END = /(?<!\brs|\bu\.s|\be\.g)[.!?।](?=\s|$)|\n/g;

export const mentionsIn = (text: string, things: Thing[]): Mention[] =>
  things
    .flatMap(({ id, names }) =>
      [...text.matchAll(names)].map(({ 0: name, index }) => ({ id, start: index, end: index + name.length })),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start }, at, all) => start >= (all[at - 1]?.end ?? 0));

/** What a clause is about: the last thing that it names, with any that are listed along with it. */
function subjectsOf(clause: string, things: Thing[]): string[] {
  const named = mentionsIn(clause, things).filter(
    ({ start, end }) => !ASIDE.test(clause.slice(0, start)) || COSTS.test(clause.slice(end)),
  );
  const first = named.findLastIndex(
    ({ start }, at) => at === 0 || !AND.test(clause.slice(named[at - 1]?.end, start)),
  );
  return named.slice(first).map(({ id }) => id);
}

/** Those of "a website costs $299" and of "$299 for a website". After "it", nothing else is the subject. */
function subjectWords(clause: string, tail: string): string[] {
  const isPronoun = /(^|[,:]) ?((and|so) )?(it|they)\b(?!.* and (an?|the|our) )[^,:]*$/.test(clause);
  return wordsOf(`${isPronoun ? '' : clause} ${/^ for (?:an?|the) (\S+)/.exec(tail)?.[1] ?? ''}`);
}

function pricesOfSentence(sentence: string, things: Thing[], topic: string[]): Price[] {
  const figures = figuresIn(sentence).filter(({ isMoney }) => isMoney);
  const prices: Price[] = [];
  let from = 0;
  let listed: string[] = [];
  for (const [at, figure] of figures.entries()) {
    const lead = sentence.slice(from, figure.start);
    const tail = sentence.slice(figure.end, figures[at + 1]?.start);
    const [next] = mentionsIn(tail, things);
    const clause = lead.split(NEW_CLAUSE).at(-1) ?? '';
    let named = subjectsOf(clause, things);
    from = figure.end;
    // "Starter and Professional cost $299 and $799."
    if (named.length > 1 && named.length === figures.length - at) listed = named;
    if (listed.length > 0) named = listed.splice(0, 1);
    // "$299 for Starter."
    else if (named.length === 0 && next && FOR.test(tail.slice(0, next.start))) {
      named = [next.id];
      from += next.end;
    }
    const last = prices.at(-1);
    const isNamed = named.length > 0;
    // In "Starter at $299 a month and Professional at $799", both are monthly.
    const time = figure.time || (isNamed && last ? last.time : '');
    const owners = [named, subjectsOf(lead, things), last?.owners].find((ids) => ids?.length) ?? topic;
    prices.push({ ...figure, time, owners, isNamed, subject: subjectWords(clause, tail), sentence });
  }
  return prices;
}

/** `topic` is what the text is about until it names something. The text is `normalised`. */
export function pricesIn(text: string, things: Thing[], topic: string[]): Price[] {
  return text.split(SENTENCE_END).flatMap((sentence) => {
    const prices = pricesOfSentence(sentence, things, topic);
    const subjects = prices.at(-1)?.owners ?? subjectsOf(sentence, things);
    if (subjects.length > 0) topic = subjects;
    return prices;
  });
}
