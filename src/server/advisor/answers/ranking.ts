import { memoise } from '../../../common/values.ts';
import type { Knowledge, KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import type { Kind } from '../reading/kind.ts';
import { namesPage, type Mention, type Question } from '../reading/question.ts';

export interface Candidate {
  quote: KnownQuote;
  score: number;
  /** The share of the question that it or its page accounts for, rare words counting most. */
  coverage: number;
  /** The same for what is left of the question without the page's name. 1 when nothing is. */
  detail: number;
  /** Something is left. */
  hasDetail: boolean;
  /** The share of the question that is a name or keyword of its page, or in the question that it answers. */
  named: number;
}

/** What a word counts for in each place. */
const WORTH = {
  question: 0.9,
  echo: 0.3,
  label: 1,
  text: 0.85,
  asked: 0.65,
  heading: 0.55,
  name: 1.1,
  keyword: 0.55,
  page: 0.3,
};
/** The share of its score that a quote keeps, when the question names its page and when not. */
const STANDING = {
  offer: [1, 0.88],
  trade: [0.92, 0.5],
  project: [0.88, 0.66],
  advice: [0.56, 0.5],
  company: [0.95, 0.85],
} as const;
/** The weight of about two telling words. */
const ENOUGH_DETAIL = 3.2;
/** The worth at which a word counts as wholly found. */
const FOUND = 0.7;
const RARE = 1.8;
const TITLED = 0.55;
const MOST_WEIGHED = 48;
const KIND_WEIGHT = 2;
/** What the conversation's subject adds, when the question says "it" and when it is silent. */
const SUBJECT_WEIGHT = [2.4, 0.5] as const;
const DURATION = /\b(?:\d+|takes?)[ -](?:working )?(?:minute|hour|day|week|month|year)s?\b/i;

function worthIn(
  { terms: held, question, isFirst }: KnownQuote,
  wordings: Mention['wordings'],
  echo: number,
): number {
  const worthOf = (term: string): number => {
    if (question && held.heading.has(term))
      return (WORTH.question + WORTH.echo * echo) * (isFirst || held.text.has(term) ? 1 : 0.7);
    if (held.label.has(term)) return WORTH.label;
    if (held.asked.has(term)) return held.text.has(term) ? WORTH.label : WORTH.asked;
    return held.text.has(term) ? WORTH.text : held.heading.has(term) ? WORTH.heading : 0;
  };
  return Math.max(...wordings.map(({ terms, trust }) => trust * Math.min(...terms.map(worthOf))));
}

export const statesDuration = ({ question, label, text, isFirst }: KnownQuote): boolean =>
  Boolean(isFirst && question?.kinds.has('time')) || DURATION.test(`${label} ${text}`);

/** How well a quote is the kind of answer that is wanted. */
function fitOf({ question, text, isFirst }: KnownQuote, kinds: Set<Kind>): number {
  if (isFirst && [...kinds].some((kind) => question?.kinds.has(kind))) return 1;
  return kinds.has('time') && DURATION.test(text) ? 0.6 : 0;
}

const termsOf = memoise(
  (mentions: Mention[]) =>
    new Set(mentions.flatMap(({ wordings }) => wordings.flatMap(({ terms }) => terms))),
);

/** How much of the site's own question the visitor has asked. */
export function echoOf({ question }: KnownQuote, { mentions, kinds }: Question): number {
  if (!question) return 0;
  const asked = termsOf(mentions);
  const echoes = [
    ...question.concepts.map((concept) => concept.some((terms) => terms.every((term) => asked.has(term)))),
    ...[...question.kinds].map((kind) => kinds.has(kind)),
  ];
  return echoes.filter(Boolean).length / Math.max(1, echoes.length);
}

/** What one quote has of one mention. */
interface Hold {
  mention: Mention;
  worth: number;
  isName: boolean;
  isKeyword: boolean;
  /** It asks for more than the name of the page does. */
  isDetail: boolean;
  /** It is in the quote's label, or in the question that the quote answers. */
  isInTitle: boolean;
}

function holdOf(quote: KnownQuote, mention: Mention, echo: number): Hold {
  const { page, passage, question, terms: held } = quote;
  // The questions of the FAQ are each about something else than their page.
  const isOwnPage = passage.kind !== 'question';
  const isName = isOwnPage && mention.names.includes(page);
  // "Caption" leads to the social media page, and still asks about captions.
  const isPointer = isName && mention.pointsInto.includes(page);
  const wordings = isPointer ? mention.wordings.slice(0, 1) : mention.wordings;
  const worth = worthIn(quote, wordings, echo);
  const isIn = (field: Set<string>): boolean =>
    wordings.some(({ terms }) => terms.every((term) => field.has(term)));
  return {
    mention,
    isName,
    worth,
    isKeyword: isOwnPage && mention.touches.includes(page),
    isDetail: (!isName || isPointer) && !mention.isPlain,
    isInTitle: worth > 0 && (isIn(held.label) || (Boolean(question) && isIn(held.heading))),
  };
}

const total = (holds: Hold[], part: (hold: Hold) => number): number =>
  holds.reduce((sum, hold) => sum + hold.mention.weight * part(hold), 0);

const shareOf = (holds: Hold[], part: (hold: Hold) => number): number =>
  holds.length > 0 ? total(holds, part) / total(holds, () => 1) : 1;

const foundOf = ({ worth }: Hold): number => Math.min(1, worth / FOUND);

/** Most of what is asked beside the page's name, or two telling words of it. A trade's page has every everyday word. */
function isWorthQuoting(details: Hold[], { about }: KnownPage): boolean {
  const found = total(details, foundOf);
  return (
    found >= ENOUGH_DETAIL || (shareOf(details, foundOf) >= 0.55 && (about !== 'trade' || found >= RARE))
  );
}

/** What a quote's score is multiplied by, for the kind of text that it is. */
function standingOf(
  { page, passage, question, isProblem }: KnownQuote,
  { kinds }: Question,
  echo: number,
  isNamed: boolean,
): number {
  let standing: number = STANDING[page.about ?? 'company'][isNamed ? 0 : 1];
  if (passage.kind === 'opening' && !page.about) standing *= 0.7;
  if (isProblem) standing *= 0.65;
  if (!question) return standing;
  // An answer to another kind of question, above all about price or time, only shares words with this one.
  for (const kind of question.kinds)
    if (!kinds.has(kind) && (page.about || echo < 0.2))
      standing *= kind === 'price' || kind === 'time' ? 0.7 : 0.88;
  return standing * (1 + 0.35 * echo + (passage.kind === 'question' ? 0.1 : 0));
}

export function candidateOf(quote: KnownQuote, question: Question, subject?: KnownPage): Candidate {
  const { page, passage } = quote;
  const echo = echoOf(quote, question);
  // The visitor's own trade is no reason to quote a product's page that happens to mention it.
  const isBeside = (mention: Mention): boolean =>
    page.about === 'offer' &&
    namesPage(mention, 'trade') &&
    !mention.names.includes(page) &&
    question.tellsTrade;
  const holds = question.mentions
    .map((mention) => holdOf(quote, mention, echo))
    .map((hold) =>
      isBeside(hold.mention) ? { ...hold, worth: 0, isKeyword: false, isInTitle: false } : hold,
    );
  const details = holds.filter(({ isDetail }) => isDetail);
  const isNamed = page === subject || holds.some(({ isName }) => isName);
  const isTouched = isNamed || (page.about !== 'trade' && holds.some(({ isKeyword }) => isKeyword));

  let score = total(holds, ({ isName, isKeyword, isDetail, worth }) =>
    isName
      ? WORTH.name + worth * (isDetail || (question.isSpecific && page.about === 'trade') ? 0.7 : 0.1)
      : isKeyword
        ? WORTH.keyword + worth * 0.65
        : worth,
  );
  // A need is described in words that are spread over the page that meets it.
  if (page.about === 'offer' && !question.isSpecific)
    score += total(details, ({ worth, isKeyword, mention }) =>
      worth === 0 && !isKeyword && mention.holders.has(page) ? WORTH.page : 0,
    );
  score += KIND_WEIGHT * fitOf(quote, question.kinds);
  if (page === subject) score += SUBJECT_WEIGHT[question.pointsBack ? 0 : 1];
  if (page.about && passage.kind === 'opening') {
    // Someone who only names a thing wants to know what it is.
    if (isNamed || (isTouched && page.about === 'project'))
      score += question.isSpecific && page.about === 'trade' ? -0.5 : details.length === 0 ? 1 : 0.6;
  } else if (page.about && isNamed && !isWorthQuoting(details, page)) {
    // A stray word or two is no reason to prefer one of its sentences.
    score -= 0.7 * total(details, ({ isKeyword, isName, worth }) => (isKeyword || isName ? 0 : worth));
  }

  // A quote that is titled with the rarest word of a question answers it, whatever verb came with that word.
  const known = details.filter(({ mention }) => !mention.isStrange);
  const [rarest] = known.toSorted((a, b) => b.mention.weight - a.mention.weight);
  const least = rarest?.isInTitle && rarest.mention.weight >= RARE && details.length <= 3 ? TITLED : 0;
  return {
    quote,
    score: score * standingOf(quote, question, echo, isTouched),
    coverage: shareOf(holds, (hold) => (hold.isName || hold.isKeyword ? 1 : foundOf(hold))),
    detail: Math.max(least, shareOf(details, foundOf)),
    hasDetail: details.length > 0,
    named: shareOf(holds, ({ isName, isKeyword, isInTitle }) => Number(isName || isKeyword || isInTitle)),
  };
}

/** Every quote that bears on the question, best first. */
export function rankQuotes(
  question: Question,
  subject: KnownPage | undefined,
  knowledge: Knowledge,
): Candidate[] {
  const { mentions, kinds } = question;
  // A rough count first, so that only the likeliest quotes are weighed with care.
  const rough = new Map<KnownQuote, number>();
  const credit = (quotes: Iterable<KnownQuote>, weight: number): void => {
    for (const quote of quotes)
      rough.set(quote, (rough.get(quote) ?? 0) + weight * (quote.question || quote.isFirst ? 1.3 : 1));
  };
  const quotesOn = (pages: (KnownPage | undefined)[]): KnownQuote[] =>
    pages.length > 0 ? knowledge.quotes.filter(({ page }) => pages.includes(page)) : [];
  for (const { wordings, names, touches, weight } of mentions) {
    credit(new Set(wordings.flatMap(({ terms }) => knowledge.holdingAll(terms))), weight);
    credit(quotesOn([...names, ...touches]), weight);
  }
  credit(quotesOn(subject ? [subject] : []), SUBJECT_WEIGHT[0]);
  if (kinds.size > 0)
    credit(
      knowledge.quotes.filter((quote) => fitOf(quote, kinds) > 0),
      KIND_WEIGHT,
    );

  return [...rough]
    .sort((a, b) => b[1] - a[1])
    .map(([quote]) => quote)
    .filter((quote) => !kinds.has('time') || statesDuration(quote))
    .slice(0, MOST_WEIGHED)
    .map((quote) => candidateOf(quote, question, subject))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
