import type { Knowledge } from '../knowledge/knowledge.ts';
import { isPlan, pricedNamedBy, type Priced } from '../knowledge/priced.ts';
import { JOINERS, POINTERS, POSSESSIVES, QUALIFIERS, RELATIVES } from '../reading/grammar.ts';
import { priceAskedAt } from '../reading/kind.ts';
import { introducerOf, type Phrase } from '../reading/phrases.ts';
import { mentionsIn, pagesNamed, type Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import type { Subject } from './finding.ts';

const isOwnOrCounted = ({ leadIn }: Phrase): boolean =>
  leadIn.slice(-2).some(({ word }) => POSSESSIVES.has(word) || /^\d/.test(word));

/** "For my clinic" says whom it is for. "How much for a website" and "the price for ERP" name the thing. */
function isQualifier(phrase: Phrase, knowledge: Knowledge): boolean {
  const word = introducerOf(phrase)?.word ?? '';
  if (!QUALIFIERS.has(word)) return false;
  const followsCue =
    (word === 'for' || word === 'on') &&
    (hasCue(phrase.leadIn, 'price') || (phrase.at > 1 && JOINERS.has(phrase.leadIn[0]?.word ?? '')));
  const namesOffer = (): boolean =>
    phrase.terms.some(knowledge.isName) || thingOf(phrase, [], knowledge).page?.about === 'offer';
  return !followsCue || (isOwnOrCounted(phrase) && !namesOffer());
}

/** "A bot that negotiates with suppliers" and "a bot like your client's" are not the bot that has a price. */
export function isAltered(priced: Priced, [next]: Phrase[], { pages, holding }: Knowledge): boolean {
  if (next?.leadIn[0]?.word === 'like' || next?.tokens[0]?.word === 'like') return true;
  if (
    !next ||
    !RELATIVES.has(next.leadIn[0]?.word ?? '') ||
    next.leadIn[0]?.stretch !== next.tokens[0]?.stretch
  )
    return false;
  const page = pages.find((other) => other.priced === priced);
  return !next.terms.every((term) => holding(term).some((quote) => quote.page === page));
}

function thingOf(phrase: Phrase, after: Phrase[], knowledge: Knowledge): Subject {
  const priced = pricedNamedBy(phrase, knowledge.priced);
  if (priced && (isPlan(priced) || !isAltered(priced, after, knowledge)))
    return { priced, page: knowledge.pages.find((page) => page.priced === priced) };
  const mentions = mentionsIn(phrase.tokens, new Set(), knowledge);
  const touched = mentions.flatMap(({ touches }) => touches);
  const offers = [...pagesNamed(mentions, 'offer'), ...touched].filter(
    ({ about, priced }) => about === 'offer' && !priced,
  );
  return { page: offers[0] };
}

/** True for "automate our social media", where the verb is what the tool does anyway. */
function isDoneTo([verb, object]: Phrase[], { priced }: Knowledge): boolean {
  const thing = object && !introducerOf(object) && pricedNamedBy(object, priced);
  return Boolean(
    verb && thing && object.leadIn.length > 0 && verb.terms.every((term) => thing.companions.has(term)),
  );
}

/** The first of some phrases, with those that "and" or a comma joins to it. */
function listFrom([first, ...rest]: Phrase[]): Phrase[] {
  const end = rest.findIndex(({ leadIn: [word] }) => word && !JOINERS.has(word.word));
  return first ? [first, ...(end < 0 ? rest : rest.slice(0, end))] : [];
}

/** The phrases that name what a price is asked of: after the cue, or else before it, or else in another sentence. */
export function phrasesPriced({ tokens, phrases }: Question, knowledge: Knowledge): Phrase[] {
  const at = Math.max(0, priceAskedAt(tokens, knowledge.isName));
  const { sentence, stretch } = tokens[at] ?? {};
  const isThing = (phrase: Phrase): boolean =>
    phrase.terms.length > 0 || Boolean(pricedNamedBy(phrase, knowledge.priced));
  const things = phrases.filter((phrase) => isThing(phrase) && !isQualifier(phrase, knowledge));
  const within = things.filter((phrase) => phrase.tokens[0]?.sentence === sentence);
  const after = within.filter((phrase) => phrase.at >= at);
  const before = within.filter((phrase) => phrase.at < at && phrase.tokens[0]?.stretch === stretch);
  const isAdjacent = before.some((phrase) => phrase.at + phrase.tokens.length === at);
  if (after.length > 0 && !isAdjacent) return listFrom(isDoneTo(after, knowledge) ? after.slice(1) : after);
  const last = before.findLastIndex(
    (phrase, place) => place === 0 || !JOINERS.has(phrase.leadIn[0]?.word ?? ''),
  );
  if (before.length > 0 && !tokens.some(({ word }, place) => place > at && POINTERS.has(word)))
    return before.slice(last);

  // What the visitor is, or already has, is not what they want to buy.
  const wanted = things.filter(
    ({ leadIn }) => !hasCue(leadIn, 'myTrade') && !leadIn.some(({ word }) => word === 'already'),
  );
  const isForSale = (phrase: Phrase): boolean => Object.values(thingOf(phrase, [], knowledge)).some(Boolean);
  const forSale = wanted.filter(isForSale);
  if (wanted.length > 0) return forSale.length > 0 ? forSale : wanted.slice(-1);
  // "I am interested in the CRM" and "what is the fee structure for an app" name the thing only in passing.
  const passing = phrases.filter(isThing);
  const named = passing.filter((phrase) => isForSale(phrase) && !isOwnOrCounted(phrase));
  const isAudience = (phrase: Phrase): boolean =>
    isOwnOrCounted(phrase) ||
    (phrase.tokens[0]?.sentence === sentence && !/\b(for( the)?|an?)$/.test(textOf(phrase.leadIn)));
  return (named.length > 0 ? named : passing.filter((phrase) => !isAudience(phrase))).slice(0, 1);
}

/** Each thing that a price is asked of. One with no `priced` has no listed price. */
export function thingsAsked(question: Question, knowledge: Knowledge): Subject[] {
  const things = phrasesPriced(question, knowledge).map((phrase) =>
    thingOf(
      phrase,
      question.phrases.filter(({ at }) => at > phrase.at),
      knowledge,
    ),
  );
  return things.filter((thing, at) => things.findIndex(({ priced }) => priced === thing.priced) === at);
}
