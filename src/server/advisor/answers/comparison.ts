import type { Knowledge } from '../knowledge/knowledge.ts';
import { isPlan, pricedNamedBy, type Priced } from '../knowledge/priced.ts';
import { MOST_SENTENCES, sentencesIn } from '../knowledge/quotes.ts';
import { mentionsIn, pagesNamed, type Question } from '../reading/question.ts';
import { hasCue, type Token } from '../reading/tokens.ts';
import { excerptAt, subjectOf, type Excerpt, type Finding, type Subject } from './finding.ts';

/** A plan's name is often an everyday word, so it counts only where a plan may be meant. */
function plansNamed({ phrases, tokens }: Question, { priced }: Knowledge): Priced[] {
  const plans = priced.filter(isPlan);
  const planAt = ({ term }: Token): Priced[] =>
    plans.filter(({ names }) => names.some(([first]) => first === term));
  const inPassing = [...new Set(tokens.flatMap(planAt))];
  if (inPassing.length > 1) return inPassing;
  const named = phrases.flatMap((phrase) => {
    const [first, second] = phrase.tokens;
    if (first && second?.cues.has('plan')) return planAt(first);
    const isDescription =
      /^(an?|you|very|how|more|be|for)$/.test(phrase.leadIn.at(-1)?.word ?? '') || phrase.tokens.length > 1;
    return isDescription && !hasCue(tokens, 'plan', 'compare', 'contents')
      ? []
      : (pricedNamedBy(phrase, plans) ?? []);
  });
  return [...new Set(named)];
}

function thingsNamed(question: Question, knowledge: Knowledge): Subject[] {
  const pages = question.phrases.flatMap(({ tokens }) =>
    pagesNamed(mentionsIn(tokens, question.kinds, knowledge), 'offer').slice(0, 1),
  );
  return [
    ...plansNamed(question, knowledge).map((priced) => ({ priced })),
    ...[...new Set(pages)].map(subjectOf),
  ];
}

function summaryOf({ priced, page }: Subject): Excerpt {
  if (!page) return excerptAt(priced?.shownAt, `${priced?.price} ${priced?.holds}`);
  const [description = ''] = sentencesIn(page.opening.text);
  return excerptAt(page.opening, [description, priced?.price].filter(Boolean).join(' '));
}

const summariesOf = (things: Subject[]): Finding => ({
  said: things.map(summaryOf),
  amounts: things.flatMap(({ priced }) => priced?.amounts ?? []),
  subject: things.at(-1),
});

/** Two or three things, each with what it is and what it costs. */
export function comparison(
  question: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  const { tokens, kinds, pointsBack } = question;
  const things = thingsNamed(question, knowledge).slice(0, MOST_SENTENCES);
  // "Does it work with a CRM or an ERP?" offers no choice.
  const isChoice =
    tokens.some(({ word }) => word === 'or') &&
    !kinds.has('worksWith') &&
    !kinds.has('time') &&
    !pointsBack &&
    !/^(do|does|can|will)$/.test(tokens[0]?.word ?? '');
  const plans = things.filter(({ page }) => !page);
  if (plans.length > 1) return summariesOf(plans);
  if (things.length > 1 && tokens.some(({ word }) => word === 'than')) return summariesOf(things);
  if ((!kinds.has('compare') && !isChoice) || (hasCue(tokens, 'cheapest') && things.length < 2))
    return undefined;
  if (things.length > 1) return summariesOf(things);
  const [only] = things;
  const earlier = subject?.priced ?? subject?.page;
  if (
    kinds.has('compare') &&
    only &&
    subject &&
    earlier &&
    earlier !== (only.priced ?? only.page) &&
    (pointsBack || !only.page)
  )
    return summariesOf([subject, only]);
  const isOfAllPlans =
    kinds.has('compare') &&
    !only &&
    (hasCue(tokens, 'plan')
      ? !tokens.some(({ word }) => word === 'which')
      : subject?.priced && isPlan(subject.priced)) &&
    question.mentions.filter(({ isPlain }) => !isPlain).length <= 1;
  return isOfAllPlans
    ? summariesOf(
        knowledge.priced
          .filter(isPlan)
          .slice(0, MOST_SENTENCES)
          .map((priced) => ({ priced })),
      )
    : undefined;
}

/** What one plan is. */
export function planDetails(
  question: Question,
  subject: Subject | undefined,
  knowledge: Knowledge,
): Finding | undefined {
  const isContinued =
    question.kinds.has('contents') ||
    // "Yearly?"
    (question.tokens.length <= 3 &&
      question.mentions.length > 0 &&
      question.mentions.every(({ isPlain }) => isPlain)) ||
    (question.pointsBack && pagesNamed(question.mentions, 'offer').length > 0);
  const carried = isContinued && subject?.priced && isPlan(subject.priced) ? subject.priced : undefined;
  const [priced = carried] = plansNamed(question, knowledge);
  if (!priced) return undefined;
  const text = [priced.holds, priced.description, priced.price].join(' ');
  return { said: [excerptAt(priced.shownAt, text)], amounts: priced.amounts, subject: { priced } };
}
