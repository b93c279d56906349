import { isEnglish } from '../../search/english.ts';
import { singular } from '../../search/words.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { DETERMINERS, POSSESSIVES, QUALIFIERS } from '../reading/grammar.ts';
import { introducerOf, type Phrase } from '../reading/phrases.ts';
import { mentionsIn, namesPage, touchesPage, type Mention, type Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import { askedBefore } from './asked-before.ts';
import { excerptOf, type Finding, type Subject } from './finding.ts';
import { quotation } from './quotation.ts';

/** "Broker" alone does not say which trade. */
const isOfSeveralTrades = ({ names }: Mention): boolean =>
  names.filter(({ about }) => about === 'trade').length > 1;

/** A writer has made it a synonym for the page that lists the trades. */
function isKnownToLack({ names, wordings }: Mention, { questions }: Knowledge): boolean {
  const overview = questions.find(({ isForOtherTrades }) => isForOtherTrades)?.page;
  const isItsName = ({ terms, trust }: Mention['wordings'][number]): boolean =>
    trust === 1 && String(terms) === String(overview?.names[0]);
  return names.some((page) => page === overview) && !wordings.some(isItsName);
}

/** True when a phrase stands where a trade would: "we are a …", "anything for …", "… firm". */
function standsAsTrade(phrase: Phrase, { tokens, kinds }: Question, knowledge: Knowledge): boolean {
  const { leadIn, at, terms } = phrase;
  const before = tokens.slice(Math.max(0, at - 3), at);
  if (!phrase.tokens.some((token) => terms.includes(token.term) && !token.cues.has('serve'))) return false;
  if (/\b(are you an?|your)$/.test(textOf(before))) return false;
  // "As a …" tells a trade only where it opens the message.
  if (hasCue(before.slice(-1), 'myTrade') && !/\w as an?$/.test(textOf(before))) return true;
  if (/\b(we are|i am|im|we run|i run)( in| into)?$/.test(textOf(before)) && hasCue(phrase.tokens, 'trades'))
    return true;

  const introducer = introducerOf(phrase);
  const mentions = mentionsIn(phrase.tokens, new Set(), knowledge);
  const isServed = Boolean(introducer?.cues.has('serve')) || hasCue(before.slice(-1), 'serve');
  const isOurWork = mentions.some((mention) => touchesPage(mention, 'offer'));
  const isUnknown = mentions.some(({ isStrange }) => isStrange);
  const endsInFirm = hasCue(phrase.tokens.slice(1), 'firm');
  // "Our dealers" and "our suppliers" are other people.
  const isOthers = leadIn.some(({ word }) => POSSESSIVES.has(word));

  const last = phrase.tokens.at(-1)?.word ?? '';
  const isPlural = singular(last) !== last;
  if (mentions.some((mention) => isKnownToLack(mention, knowledge)) && !isOurWork && !(isOthers && isPlural))
    return true;

  if (hasCue(phrase.tokens.slice(-1), 'trades') && !endsInFirm)
    return (
      isServed ||
      (!isOthers &&
        !isOurWork &&
        (isUnknown || terms.length > 1 || /\b(for|about)( an?)?$/.test(textOf(leadIn))) &&
        !/\b(with|to|from)$/.test(textOf(leadIn)))
    );
  if (endsInFirm) {
    const isSetApart =
      !introducer || QUALIFIERS.has(introducer.word) || /^(about|and|of)$/.test(introducer.word);
    if (isOurWork && !hasCue(phrase.tokens, 'trades'))
      return isServed && !kinds.has('worksWith') && !isSoftware(phrase, knowledge);
    return (
      isServed || isSetApart || hasCue(phrase.tokens, 'trades') || DETERMINERS.has(before.at(-1)?.word ?? '')
    );
  }
  if (isServed && terms.length > 1 && mentions.some(isOfSeveralTrades)) return true;
  if (isOurWork || !isUnknown) return false;
  // A product has a name of its own. A trade is an everyday word, in the plural.
  return (
    /^(i|we) have an?$/.test(textOf(before)) ||
    (isServed &&
      (introducer?.word === 'for' ||
        /\b(suit|help) (an?|my|our)$/.test(textOf(before)) ||
        (isEnglish(last) && isPlural)))
  );
}

/** "WhatsApp Business" ends like a trade, and is something that the site works with. */
const isSoftware = ({ tokens }: Phrase, { quotes }: Knowledge): boolean =>
  quotes.some(
    ({ question, text }) => question?.kinds.has('worksWith') && text.toLowerCase().includes(textOf(tokens)),
  );

/** The last word decides: a "hospital bed manufacturer" has a page, and a "chemical distributor" has none. */
function isListed({ tokens, terms }: Phrase, knowledge: Knowledge): boolean {
  const namesOne = (from: number, to?: number): boolean =>
    mentionsIn(tokens.slice(Math.max(0, from), to), new Set(), knowledge).some(
      (mention) => namesPage(mention, 'trade') && (terms.length === 1 || !isOfSeveralTrades(mention)),
    );
  // "Machine shop" is a name as a whole.
  const isInName = (at: number): boolean => namesOne(at - 1, at + 1) && !namesOne(at - 1, at);
  return namesOne(tokens.findLastIndex(({ cues }, at) => cues.has('trades') && !isInName(at)) + 1);
}

/** The answer to the rest of a message, without the words for the trade. */
function answerApartFrom(
  trades: Phrase[],
  question: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding & { isDirect?: boolean } {
  const ofTrade = new Set(trades.flatMap(({ tokens }) => tokens));
  const tokens = question.tokens.filter((token) => !ofTrade.has(token) && !token.cues.has('myTrade'));
  const kinds = new Set(
    [...question.kinds].filter((kind) => kind !== 'worksWith' || !hasCue(tokens, 'serve')),
  );
  const mentions = mentionsIn(tokens, question.kinds, knowledge).filter(
    (mention) => !namesPage(mention, 'trade'),
  );
  if (!kinds.has('time') && mentions.every(({ isPlain }) => isPlain)) return { said: [] };

  const finding = quotation(
    { ...question, tokens, mentions, kinds },
    subject?.page?.about === 'offer' ? subject : undefined,
    knowledge,
  );
  const page = finding.subject?.page;
  if (page?.about === 'trade') return { said: [] };
  const isNamedOutright = page?.names.some(
    (name) =>
      name.every((term) => tokens.some((token) => token.term === term)) &&
      !name.every((term) => knowledge.isCommon(term)),
  );
  const isFromFaq =
    finding.said[0]?.from?.passage.kind === 'question' &&
    Boolean(askedBefore({ ...question, tokens }, undefined, knowledge));
  return {
    ...finding,
    isDirect:
      finding.said.length > 0 && (isNamedOutright || kinds.size > 0 || (isFromFaq && question.isSpecific)),
  };
}

/** For a trade with no page: the general answer and the team, never the trade that sounds nearest. */
export function unlistedTrade(
  question: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  const { tokens, phrases } = question;
  if (hasCue(tokens, 'offTopic') && !hasCue(tokens, 'business', 'myTrade')) return undefined;
  const trades = phrases.filter((phrase) => standsAsTrade(phrase, question, knowledge));
  const isUnlisted = trades.length > 0 && !trades.some((phrase) => isListed(phrase, knowledge));
  if (!isUnlisted && !hasCue(tokens, 'notListed')) return undefined;

  const { isDirect, ...job } = isUnlisted
    ? answerApartFrom(trades, question, subject, knowledge)
    : { said: [] };
  if (isDirect) return { ...job, needsTeam: true };
  const general = knowledge.quotes.find(
    (quote) => quote.question?.isForOtherTrades && quote.amounts.length === 0,
  );
  const offered = 'subject' in job && job.subject?.page?.about === 'offer' ? job.said : [];
  return { said: general ? [excerptOf(general)] : offered, also: offered, needsTeam: true, subject: {} };
}
