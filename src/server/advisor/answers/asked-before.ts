import { isEverydayTerm } from '../../search/english.ts';
import type { Knowledge, KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import { stemOf, type Phrasings } from '../knowledge/phrasings.ts';
import type { Question } from '../reading/question.ts';
import { hasCue, type Token } from '../reading/tokens.ts';

export interface Likeness {
  quote: KnownQuote;
  /** 1 for the very same question. */
  score: number;
}

/** One word of the message. */
interface Said {
  stem: string;
  /** The stem, and the terms of its synonyms. */
  forms: string[];
  weight: number;
  /** It is in the name of the page that is being discussed. */
  isName: boolean;
}

/** How much of a known question the visitor must have said, and how much of theirs it must account for. */
const LEAST_ECHO = 0.7;
const LEAST_COVERAGE = 0.6;
const SMALL_WORD = 0.35;
/** What a word counts for when it is only a synonym, or only in another phrasing or the answer. */
const SYNONYM = 0.85;
const ELSEWHERE = 0.65;
/** A longer message is a story and no question. */
const MOST_WORDS = 25;

function weightOf(stem: string, { index }: Knowledge): number {
  return index.language.isIgnored(stem) ? SMALL_WORD : isEverydayTerm(stem) ? 0.8 : 1;
}

function saidIn(tokens: Token[], focus: KnownPage | undefined, knowledge: Knowledge): Said[] {
  const ownName = new Set(focus?.names.flat());
  const byStem = new Map(tokens.filter(({ word }) => /\D/.test(word)).map((token) => [stemOf(token), token]));
  byStem.delete('');
  if (byStem.size > MOST_WORDS) return [];
  return [...byStem].map(([stem, { word, cues }]) => {
    const synonyms = knowledge.index.language.synonymsOf([word]).filter((terms) => terms.length === 1);
    const forms = [stem, ...synonyms.flat()];
    return {
      stem,
      forms,
      weight: weightOf(stem, knowledge) * (cues.has('plain') ? 0.6 : 1),
      isName: ownName.has(stem),
    };
  });
}

function likenessTo(
  way: string[],
  said: Said[],
  { quote, stems }: Phrasings,
  focus: KnownPage | undefined,
  knowledge: Knowledge,
): number {
  const shared = said.filter(({ forms }) => forms.some((form) => way.includes(form)));
  if (shared.length === 0) return 0;
  // A page's own question need not be asked with the page's name.
  const implied = quote.page === focus ? focus.names.flat() : [];
  const echoOf = (stem: string): number =>
    implied.includes(stem) || shared.some((word) => word.stem === stem)
      ? 1
      : shared.some(({ forms }) => forms.includes(stem))
        ? SYNONYM
        : 0;
  const echo = meanOf(way.map((stem) => [echoOf(stem), weightOf(stem, knowledge)]));

  // "Who" and "work" alone make a question only when nothing else is said.
  const isSlight = shared.length < 4 && shared.every(({ weight, isName }) => weight <= SMALL_WORD || isName);
  const coverageOf = (word: Said): number => {
    if (shared.includes(word) || (word.isName && quote.page === focus)) return 1;
    const isNear = word.isName || word.forms.some((form) => stems.has(form) || quote.terms.text.has(form));
    return isNear && !isSlight ? ELSEWHERE : 0;
  };
  const coverage = meanOf(said.map((word) => [coverageOf(word), word.weight]));
  const isLike = isSlight ? echo * coverage >= 0.85 : echo >= LEAST_ECHO && coverage >= LEAST_COVERAGE;
  return isLike ? echo * coverage : 0;
}

function meanOf(parts: [value: number, weight: number][]): number {
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  return sum(parts.map(([value, weight]) => value * weight)) / sum(parts.map(([, weight]) => weight));
}

/** The answer to a question that the site already knows, in the same or nearly the same words. */
export function askedBefore(
  { tokens, kinds, mentions }: Question,
  focus: KnownPage | undefined,
  knowledge: Knowledge,
): Likeness | undefined {
  if (hasCue(tokens, 'offTopic') && !hasCue(tokens, 'business', 'addressed')) return undefined;
  // The question may be one part of the message, beside some words about the asker.
  const stretches = [...new Set(tokens.map(({ stretch }) => stretch))].slice(-3);
  const parts = stretches
    .map((at) => tokens.filter(({ stretch }) => stretch === at))
    .filter((part) => part.length < tokens.length && part.filter(({ term }) => term).length > 1);
  const readings = [tokens, ...parts].map((part) => ({
    said: saidIn(part, focus, knowledge),
    trust: part === tokens ? 1 : 0.7,
  }));
  const isNamed = (page: KnownPage): boolean => mentions.some(({ names }) => names.includes(page));

  let best: Likeness | undefined;
  for (const phrasings of knowledge.phrasings) {
    const { quote, ways, stems } = phrasings;
    const { page, question, amounts } = quote;
    if (amounts.some((amount) => !knowledge.thresholds.includes(amount))) continue;
    if (focus?.about === 'offer' && page.about === 'offer' && page !== focus && !isNamed(page)) continue;
    if (question?.kinds.has('price') && !kinds.has('price') && page.about) continue;
    const standing = page === focus ? 1.2 : page.about ? 0.95 : 1;
    for (const { said, trust } of readings) {
      if (!said.some(({ forms }) => forms.some((form) => stems.has(form)))) continue;
      const score =
        standing * trust * Math.max(...ways.map((way) => likenessTo(way, said, phrasings, focus, knowledge)));
      if (score > (best?.score ?? 0)) best = { quote, score };
    }
  }
  return best;
}
