import { isEnglish, isEverydayTerm } from '../../search/english.ts';
import type { Concept } from '../../search/query.ts';
import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import { conceptsAsked } from './concepts.ts';
import { gistOf } from './gist.ts';
import { AUXILIARIES, POINTERS, QUESTION_WORDS } from './grammar.ts';
import { kindsOf, type Kind } from './kind.ts';
import { phrasesIn, type Phrase } from './phrases.ts';
import { hasCue, isTelling, type Token } from './tokens.ts';

/** One thing that a message mentions. */
export interface Mention {
  /** Each way of saying it, with less than 1 for a synonym. */
  wordings: { terms: string[]; trust: number }[];
  /** Higher for what few pages have. */
  weight: number;
  /** The pages that it is a name of, and those that have it as a keyword. */
  names: KnownPage[];
  touches: KnownPage[];
  /** Those of the first that it names only through a synonym, and that use the word itself. */
  pointsInto: KnownPage[];
  /** The pages that have it anywhere. */
  holders: Set<KnownPage>;
  /** No page has it at all. */
  isStrange: boolean;
  /** A page that offers something has it. */
  isSold: boolean;
  /** It is no everyday English word. */
  isJargon: boolean;
  /** It only fills, as "software" and "set up" do. */
  isPlain: boolean;
}

export interface Question {
  tokens: Token[];
  phrases: Phrase[];
  kinds: Set<Kind>;
  mentions: Mention[];
  /** It speaks of "it" or "that", which an earlier question may have named. */
  pointsBack: boolean;
  /** It asks for one fact, which the introduction of a page would not give. */
  isSpecific: boolean;
  /** It says what the visitor's business is, or asks whether some kind is served. */
  tellsTrade: boolean;
}

const SYNONYM_TRUST = 0.85;
const EVERYDAY_DISCOUNT = 0.65;
const PLAIN_DISCOUNT = 0.35;
const LEAST_WEIGHT_OF_A_NAME = 1.8;

/** A word in another script is one that a glossary lacks, and most of those are everyday words. */
const isTradeWord = (word: string): boolean => /^[a-z\d]/.test(word) && !isEnglish(word);

const isWithin = (terms: string[], others: string[]): boolean => terms.every((term) => others.includes(term));

function mentionOf(concept: Concept, asked: string[], tokens: Token[], knowledge: Knowledge): Mention {
  const { holding, calledBy } = knowledge;
  const pages = [...new Set(concept.flat().flatMap(calledBy))];
  const typed = tokens.map(({ term }) => term);
  const isNamed = (name: string[]): boolean =>
    isWithin(name, asked) && concept.some((terms) => isWithin(terms, name));
  const names = pages.filter((page) => page.names.some(isNamed));

  const withKeyword = pages.filter((page) => page.keywords.some(isNamed));
  // A keyword of several things for sale, such as Tally, points to none of them.
  const isShared = withKeyword.filter(({ about }) => about === 'offer').length > 1;
  const touches = withKeyword.filter(({ about }) => !isShared || about !== 'offer');

  const holders = new Set(concept.flatMap(([first = '']) => holding(first).map(({ page }) => page)));
  const isPlain = concept.some((terms) =>
    terms.every((term) =>
      tokens.some((token) => token.term === term && hasCue([token], 'plain', 'firm', 'serve', 'myTrade')),
    ),
  );
  const literal = concept.find((terms) => isWithin(terms, typed)) ?? [];
  const pointsInto = names.filter(
    (page) =>
      literal.length === 1 &&
      !page.names.some((name) => isWithin(literal, name)) &&
      literal.every((term) =>
        holding(term).some((quote) => quote.page === page && quote.terms.label.has(term)),
      ),
  );
  const isJargon = tokens.some(({ word, term }) => concept[0]?.includes(term) && isTradeWord(word));
  const isSubject = names.length + withKeyword.length > 0;
  const rarity = Math.log(1.5 + knowledge.pages.length / Math.max(holders.size, 3));
  const isEveryday = holders.size > 0 && concept.flat().length === 1 && concept.flat().every(isEverydayTerm);
  const isUnknownWord = holders.size === 0 && !isJargon;
  const weight = isSubject
    ? Math.max(rarity, names.length > 0 ? LEAST_WEIGHT_OF_A_NAME : 1.3)
    : rarity * (isEveryday || isUnknownWord ? EVERYDAY_DISCOUNT : 1);
  // In a question put to us, an ordinary word that no page has is more often padding than its subject.
  const isPadding = isUnknownWord && !isSubject && hasCue(tokens, 'addressed', 'business');
  return {
    wordings: concept.map((terms) => ({ terms, trust: isWithin(terms, typed) ? 1 : SYNONYM_TRUST })),
    weight: weight * (isPlain ? PLAIN_DISCOUNT : isPadding ? EVERYDAY_DISCOUNT : 1),
    isSold: !isPlain && [...holders, ...withKeyword].some(({ about }) => about === 'offer'),
    isJargon,
    ...{ names, touches, holders, pointsInto, isPlain, isStrange: !isSubject && holders.size === 0 },
  };
}

/** What some words of a message mention. Those that only say what kind of question it is are left out. */
export function mentionsIn(tokens: Token[], kinds: Set<Kind>, knowledge: Knowledge): Mention[] {
  const concepts = conceptsAsked(tokens, kinds, knowledge.index.language);
  const asked = concepts.flat(2);
  return concepts.map((concept) => mentionOf(concept, asked, tokens, knowledge));
}

/** "That" in "a bot that speaks Hindi" and "it" in "is it possible" point at nothing. */
function pointsBack(tokens: Token[]): boolean {
  return tokens.some(({ word, stretch }, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (!POINTERS.has(word) || after?.word === 'possible') return false;
    return word.startsWith('it') || !before?.term || !after || after.stretch !== stretch;
  });
}

/** "Does the bot…" and "where is…" want a fact. "Do you build…" and "what is…" are met by saying what a thing is. */
function isSpecific(tokens: Token[]): boolean {
  return tokens.some(({ word, stretch }, at) => {
    if (tokens[at - 1]?.stretch === stretch && tokens[at - 1]?.word !== 'and') return false;
    const next = tokens[at + 1];
    if (!next) return false;
    if (AUXILIARIES.has(word)) return isTelling(next) || /^(the|it|your|this|that)$/.test(next.word);
    return (
      QUESTION_WORDS.has(word) &&
      !/^(whats \S+|(what|how) (is|are|about|can|could|do|does|all))$/.test(`${word} ${next.word}`)
    );
  });
}

export function readQuestion(text: string, knowledge: Knowledge): Question {
  const tokens = gistOf(knowledge.tokenise(text));
  const kinds = kindsOf(tokens, knowledge.isName);
  const phrases = phrasesIn(tokens);
  const mentions = mentionsIn(tokens, kinds, knowledge);
  // One works with hospitals in another sense than with Tally.
  const served = phrases.filter(({ leadIn }) => hasCue(leadIn, 'serve') && hasCue(leadIn, 'addressed'));
  const isOfPeople = (phrase: Phrase): boolean =>
    mentionsIn(phrase.tokens, kinds, knowledge).some(
      (mention) =>
        (namesPage(mention, 'trade') || namesPage(mention, 'project')) && !namesPage(mention, 'offer'),
    ) ||
    (hasCue(phrase.tokens, 'firm', 'trades') &&
      !phrase.terms.some((term) =>
        knowledge.holding(term).some(({ question }) => question?.kinds.has('worksWith')),
      ));
  if (served.some(isOfPeople)) kinds.delete('worksWith');
  return {
    tokens,
    kinds,
    mentions,
    phrases,
    pointsBack: pointsBack(tokens),
    isSpecific: isSpecific(tokens),
    tellsTrade: hasCue(tokens, 'myTrade', 'serve'),
  };
}

/** The pages of some kinds that are named, the most fully named first. */
export function pagesNamed(mentions: Mention[], ...kinds: KnownPage['about'][]): KnownPage[] {
  const weights = new Map<KnownPage, number>();
  for (const { names, weight } of mentions)
    for (const page of names)
      if (kinds.includes(page.about)) weights.set(page, (weights.get(page) ?? 0) + weight);
  return [...weights].sort((a, b) => b[1] - a[1]).map(([page]) => page);
}

export const namesPage = ({ names }: Mention, kind: KnownPage['about']): boolean =>
  names.some(({ about }) => about === kind);

export const touchesPage = (mention: Mention, kind: KnownPage['about']): boolean =>
  namesPage(mention, kind) || mention.touches.some(({ about }) => about === kind);
