import { comparison, planDetails } from './answers/comparison.ts';
import type { Finding, Subject } from './answers/finding.ts';
import { pastWork } from './answers/past-work.ts';
import { planWithTool, price } from './answers/price.ts';
import { quotation } from './answers/quotation.ts';
import { isAltered } from './answers/things-asked.ts';
import { unlistedTrade } from './answers/trade.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import { isPlan, pricedNamedBy } from './knowledge/priced.ts';
import { AUXILIARIES, QUESTION_WORDS } from './reading/grammar.ts';
import type { Phrase } from './reading/phrases.ts';
import { withPlanNames } from './reading/plan-ranks.ts';
import {
  namesPage,
  pagesNamed,
  readQuestion,
  touchesPage,
  type Mention,
  type Question,
} from './reading/question.ts';
import { hasCue, textOf } from './reading/tokens.ts';
import { smallTalkFor } from './small-talk.ts';

/** Where a conversation stands after a question. */
interface Context {
  subject?: Subject;
  question?: Question;
}

/** These bound the time that the longest history takes. What is older has been forgotten. */
const MOST_EARLIER = 6;
const MOST_LENGTH = 700;

const namesOffer = (mention: Mention): boolean => touchesPage(mention, 'offer');

const spokenOf = ({ tokens }: Question): string => textOf(tokens).replace(/\b(what|how) about\b/, 'and');

/** It says what it wants to know, and does not only name a thing. */
const isWhole = (question: Question): boolean =>
  question.kinds.size > 0 ||
  spokenOf(question)
    .split(' ')
    .some((word) => AUXILIARIES.has(word) || QUESTION_WORDS.has(word) || word === 'about');

/** It names its own subject, so nothing before it matters. */
function startsAfresh(question: Question): boolean {
  const { mentions, pointsBack, kinds } = question;
  return (
    pagesNamed(mentions, 'offer').length > 0 && !pointsBack && !kinds.has('compare') && isWhole(question)
  );
}

/** "And the CRM?" asks the last question again, of something else. */
function completed(question: Question, { question: last }: Context, knowledge: Knowledge): Question {
  const { tokens, mentions, phrases } = question;
  const words = spokenOf(question);
  if (!last || isWhole(question)) return question;

  // It narrows the last question, and does not replace it.
  if (words.startsWith('even ')) return { ...last, mentions: [...last.mentions, ...mentions] };

  const isThing =
    mentions.some(namesOffer) || phrases.some((phrase) => pricedNamedBy(phrase, knowledge.priced));
  const isContinued = /^(ok |okay |then )?(and|for|same|also)\b/.test(words);
  if (!isContinued && !(phrases.length === 1 && (isThing || mentions.every(({ isPlain }) => isPlain))))
    return question;
  if (last.kinds.has('price')) {
    const isOtherWork =
      /^(\w+ ){1,2}an? /.test(words) ||
      mentions.some((mention) => touchesPage(mention, 'project')) ||
      mentions.every(({ isPlain }) => isPlain) ||
      mentions.some((mention) => mention.isStrange || namesPage(mention, 'trade'));
    return isThing || isOtherWork ? { ...question, kinds: new Set(['price']) } : question;
  }
  const isNewSubject = mentions.some((mention) => namesPage(mention, 'offer'));
  const asked =
    isNewSubject && last.isSpecific ? last.mentions.filter(({ names }) => names.length === 0) : [];
  const isTrade = mentions.some((mention) => namesPage(mention, 'trade'));
  if (isTrade || hasCue(tokens, 'trades', 'firm') || (!isNewSubject && last.kinds.has('time')))
    return question;
  return {
    ...question,
    kinds: last.kinds,
    mentions: [...mentions, ...asked],
    isSpecific: last.isSpecific,
    pointsBack: !isNewSubject,
  };
}

/** After the support bot, "Which languages?" is about the bot, if its page can answer. */
function fromSubject(
  question: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  const page = subject?.page;
  const namesAnother = question.mentions.some(({ names }) =>
    names.some((other) => other.about && other !== page),
  );
  if (page?.about !== 'offer' || question.pointsBack || namesAnother || !question.isSpecific)
    return undefined;
  const finding = quotation({ ...question, pointsBack: true }, subject, knowledge);
  return !finding.needsTeam && finding.said[0]?.from?.passage.title === page.opening.title
    ? finding
    : undefined;
}

function findingFor(question: Question, subject: Subject | undefined, knowledge: Knowledge): Finding {
  const parts = [question, subject, knowledge] as const;
  const compared = comparison(...parts);
  if (compared) return compared;
  if (!question.kinds.has('price'))
    return (
      pastWork(...parts) ??
      planDetails(...parts) ??
      planWithTool(...parts) ??
      unlistedTrade(...parts) ??
      fromSubject(...parts) ??
      quotation(...parts)
    );

  const cost = price(...parts);
  if (!question.kinds.has('time') || cost.said.length === 0) return cost;
  const mentions = question.mentions.filter(namesOffer);
  const time = quotation({ ...question, mentions, kinds: new Set(['time']) }, cost.subject, knowledge);
  return { ...cost, said: [...cost.said, ...time.said] };
}

/** A question about a "voice bot" may be answered from the support bot's page. Its price must not follow. */
function isOnlyLike(
  { subject, needsTeam }: Finding,
  { phrases, kinds, mentions }: Question,
  knowledge: Knowledge,
): boolean {
  const priced = subject?.priced;
  if (!priced || isPlan(priced) || kinds.has('price')) return false;
  const named = phrases.filter(({ terms }) => priced.names.some((name) => terms.includes(name.at(-1) ?? '')));
  const isPointedAt = mentions.some(({ names, touches }) =>
    [...names, ...touches].some((page) => page.priced === priced),
  );
  const isForeign = (phrase: Phrase): boolean =>
    !priced.companions.has(phrase.terms[0] ?? '') ||
    isAltered(
      priced,
      phrases.filter(({ at }) => at > phrase.at),
      knowledge,
    );
  return named.length > 0 ? named.every(isForeign) : Boolean(needsTeam) || !isPointedAt;
}

interface Turn {
  finding: Finding;
  context: Context;
}

function turnOf(
  message: string,
  context: Context,
  knowledge: Knowledge,
  reading: (text: string) => Question,
): Turn {
  const plan = context.subject?.priced && isPlan(context.subject.priced) ? context.subject.priced : undefined;
  const isAboutPlans = Boolean(plan) || hasCue(context.question?.tokens ?? [], 'plan');
  const read = reading(withPlanNames(message, knowledge.priced, { plan, isAboutPlans }));
  const wantsMore = context.subject && hasCue(read.tokens, 'contents');
  const smallTalk =
    !wantsMore &&
    smallTalkFor(
      read.tokens.map(({ word }) => word),
      knowledge,
    );
  if (smallTalk)
    return { finding: { said: [{ text: smallTalk.reply }], needsTeam: smallTalk.contact }, context };
  if (read.tokens.length === 0) return { finding: { said: [] }, context };

  const question = completed(read, context, knowledge);
  const finding = findingFor(question, context.subject, knowledge);
  const isNew = finding.subject?.priced !== context.subject?.priced;
  const subject =
    isNew && isOnlyLike(finding, question, knowledge) ? {} : (finding.subject ?? context.subject);
  return { finding, context: { question, subject } };
}

/** Answers the earlier questions again, since what "it" means depends on what was said to them. */
export function follow(
  message: string,
  history: string[],
  knowledge: Knowledge,
  translateEarlier: (text: string) => string = String,
): Finding {
  const readings = new Map<string, Question>();
  const reading = (text: string): Question =>
    readings.get(text) ?? (readings.set(text, readQuestion(text, knowledge)).get(text) as Question);
  const recent = history.slice(-MOST_EARLIER);
  let room = MOST_LENGTH - message.length;
  const forgotten = recent.findLastIndex(({ length }) => (room -= length) < 0);
  const kept = recent.slice(forgotten + 1).map(translateEarlier);
  const start = kept.findLastIndex((earlier) => startsAfresh(reading(earlier)));
  // What is not read again was about something, and it is safest to assume that it has no listed price.
  let context: Context = kept.length === history.length && start <= 0 ? {} : { subject: {} };
  for (const earlier of kept.slice(Math.max(0, start)))
    context = turnOf(earlier, context, knowledge, reading).context;
  return turnOf(message, context, knowledge, reading).finding;
}
