import { isPlan, type Priced } from '../knowledge/priced.ts';

const RANK =
  /\b(basic|first|second|middle|third|top|highest|biggest|next|bigger|higher) (plan|package|tier|one)\b/gi;

/** Puts a plan's name in place of "the top plan" or, where plans are being discussed, "the next one". */
export function withPlanNames(
  message: string,
  priced: Priced[],
  discussed: { isAboutPlans: boolean; plan?: Priced },
): string {
  const plans = priced.filter(isPlan);
  const last = plans.length - 1;
  const next = discussed.plan ? plans.indexOf(discussed.plan) + 1 : -1;
  const places: Record<string, number> = {
    basic: 0,
    first: 0,
    second: 1,
    middle: Math.floor(last / 2),
    third: 2,
    bigger: next,
    higher: next,
    top: last,
    highest: last,
    biggest: last,
    next,
  };
  const named = message.replace(RANK, (words, rank: string, noun: string) => {
    const isOwnName = plans.some(({ name }) => name.toLowerCase() === rank.toLowerCase());
    const plan = plans[places[rank.toLowerCase()] ?? -1];
    return plan && !isOwnName && (noun.toLowerCase() !== 'one' || discussed.isAboutPlans)
      ? `${plan.name} plan`
      : words;
  });
  return discussed.isAboutPlans
    ? named.replace(/\bwhich (?:one )?(has|includes)\b/i, 'which plan $1')
    : named;
}
