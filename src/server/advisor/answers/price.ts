import type { Knowledge, KnownPage } from '../knowledge/knowledge.ts';
import { amountsIn, showsOnly } from '../knowledge/money.ts';
import { isPlan, type Priced } from '../knowledge/priced.ts';
import { MOST_SENTENCES, sentencesIn } from '../knowledge/quotes.ts';
import { pagesNamed, touchesPage, type Question } from '../reading/question.ts';
import { hasCue, textOf } from '../reading/tokens.ts';
import { excerptAt, excerptOf, subjectOf, type Excerpt, type Finding, type Subject } from './finding.ts';
import { generalQuestion } from './page-answers.ts';
import { termsOfSale } from './terms-of-sale.ts';
import { phrasesPriced, thingsAsked } from './things-asked.ts';

const openingOf = (text: string): string => sentencesIn(text).slice(0, MOST_SENTENCES).join(' ');

/** What a page says when it asks itself what it costs, if that shows these sums and no others. */
function ownAnswer(
  page: KnownPage | undefined,
  amounts: string[],
  { questions }: Knowledge,
): Excerpt | undefined {
  const asked = questions.find((question) => question.page === page && question.kinds.has('price'));
  const text = asked && openingOf(asked.passage.text);
  const isWhole =
    text && showsOnly(text, amounts) && amounts.every((amount) => amountsIn(text).includes(amount));
  return isWhole ? excerptAt(asked.passage, text) : undefined;
}

function listedPrice(priced: Priced, page: KnownPage | undefined, knowledge: Knowledge): Excerpt {
  const about = priced.holds ?? priced.description;
  const text = showsOnly(about, priced.amounts) ? `${priced.price} ${about}` : priced.price;
  return ownAnswer(page, priced.amounts, knowledge) ?? excerptAt(priced.shownAt ?? priced.page, text);
}

function noListedPrice(page: KnownPage | undefined, knowledge: Knowledge): Excerpt {
  const { quotedAfterCall, data } = knowledge;
  const general = quotedAfterCall ? excerptOf(quotedAfterCall) : { text: data.advisor.replies.noPrice };
  return (page?.about === 'offer' && !page.priced && ownAnswer(page, [], knowledge)) || general;
}

function pricesOf(things: Subject[], knowledge: Knowledge): Finding {
  const said = things.map(({ priced, page }) => {
    const excerpt = priced ? listedPrice(priced, page, knowledge) : noListedPrice(page, knowledge);
    return things.length > 1
      ? { ...excerpt, text: priced?.price ?? sentencesIn(excerpt.text)[0] ?? '' }
      : excerpt;
  });
  return {
    said,
    amounts: things.flatMap(({ priced }) => priced?.amounts ?? []),
    needsTeam: things.some(({ priced }) => !priced),
    subject: things.at(-1),
  };
}

/** Each price here stands beside the name of what it buys. */
function generalPrices(knowledge: Knowledge): Finding {
  const amounts = knowledge.priced.flatMap((priced) => priced.amounts);
  const asked = generalQuestion('price', knowledge);
  const text = asked?.concepts.length === 0 && openingOf(asked.passage.text);
  if (text && showsOnly(text, amounts)) return { said: [excerptAt(asked.passage, text)], amounts };
  const plans = knowledge.priced.filter(isPlan).slice(0, MOST_SENTENCES);
  return { said: plans.map(({ shownAt, price }) => excerptAt(shownAt, price)), amounts };
}

function cheapest({ tokens }: Question, knowledge: Knowledge): Finding {
  const among = knowledge.priced.filter((priced) => isPlan(priced) || !hasCue(tokens, 'plan'));
  const [priced] = among.toSorted((a, b) => a.monthly - b.monthly);
  return pricesOf([{ priced, page: knowledge.pages.find((page) => page.priced === priced) }], knowledge);
}

/** "What does an iPhone cost?" is not asked of this company. */
function isAskedOfUs({ tokens, mentions }: Question, things: Subject[], isFollowUp: boolean): boolean {
  if (things.some(({ priced }) => priced) || hasCue(tokens, 'business', 'myTrade')) return true;
  if (hasCue(tokens, 'offTopic')) return false;
  if (isFollowUp || hasCue(tokens, 'addressed') || pagesNamed(mentions, 'offer', 'project').length > 0)
    return true;
  if (mentions.some(({ isStrange }) => isStrange)) return false;
  return (
    things.length === 0 ||
    things.some(({ page }) => page) ||
    mentions.every(({ isSold, isPlain }) => isSold || isPlain)
  );
}

/** "Which plan has the CRM?" is answered where the tool's price is. */
export function planWithTool(
  { tokens, mentions, pointsBack }: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  if (!hasCue(tokens, 'plan') || !/\b(which|what|any|in)\b/.test(textOf(tokens))) return undefined;
  const page = pagesNamed(mentions, 'offer')[0] ?? (pointsBack ? subject?.page : undefined);
  return page?.priced && pricesOf([subjectOf(page)], knowledge);
}

/** A price is only ever looked up by the thing that is asked about, never found by searching the text. */
export function price(question: Question, subject: Subject | undefined, knowledge: Knowledge): Finding {
  const { tokens, mentions, pointsBack } = question;
  const things = thingsAsked(question, knowledge);
  // "The cheapest thing you sell" names nothing.
  const wantsCheapest =
    hasCue(tokens, 'cheapest') &&
    phrasesPriced(question, knowledge).every(({ leadIn }) => leadIn.at(-1)?.word === 'you');
  const terms = !wantsCheapest && termsOfSale(question, things, knowledge);
  if (terms) return terms;
  if (!isAskedOfUs(question, things, Boolean(subject))) return { said: [] };
  if (wantsCheapest) return cheapest(question, knowledge);
  // After ERPNext, "a licence fee" is part of that work.
  const isPartOfSubject =
    subject?.page?.about === 'offer' &&
    !subject.priced &&
    things.length > 0 &&
    things.every(({ page, priced }) => !page && !priced) &&
    mentions.every(({ isPlain, holders }) => isPlain || (subject.page && holders.has(subject.page)));
  if (isPartOfSubject) return pricesOf([subject], knowledge);
  if (things.length > 0) return pricesOf(things.slice(0, MOST_SENTENCES), knowledge);

  const isAboutAll = hasCue(tokens, 'plan') || tokens.some(({ word }) => word === 'your');
  if (subject && (pointsBack || !isAboutAll)) return pricesOf([subject], knowledge);
  const isForWork =
    /\b(per|an|by the) hour\b/.test(textOf(tokens)) ||
    pagesNamed(mentions, 'offer', 'trade').length > 0 ||
    mentions.some((mention) => touchesPage(mention, 'project'));
  return isForWork
    ? pricesOf([{ page: pagesNamed(mentions, 'offer')[0] }], knowledge)
    : generalPrices(knowledge);
}
