import type { SiteData } from '../../model/data/index.ts';
import { fillFacts } from '../../model/facts.ts';
import { errorAt, placeOf, warningAt, type Problems, type Survey } from '../survey.ts';

type Plan = SiteData['pricing']['plans'][number];

const savingOf = ({ monthlyPrice, annualPrice }: Plan): number =>
  100 - (100 * annualPrice) / (12 * monthlyPrice);
/** Rounded down, past the dust that division leaves. */
const whole = (percent: number): number => Math.floor(percent + 1e-9);

/** What the badge promises, and the plan that this must be true of: none when it names no figure. */
function readBadge({ valid: { pricing }, facts }: Survey): { promised: number; plan: Plan | undefined } {
  const badge = fillFacts(pricing?.annualBadge ?? '', facts);
  const [, figure, unit = ''] = /(\d+(?:\.\d+)?) ?(%|per ?cent|months?)/i.exec(badge) ?? [];
  const bySaving = pricing?.plans.toSorted((a, b) => savingOf(a) - savingOf(b));
  const plan = figure ? bySaving?.at(/up to/i.test(badge) ? -1 : 0) : undefined;
  return { promised: Number(figure) * (/^m/i.test(unit) ? 100 / 12 : 1), plan };
}

export function* overstatedBadge(survey: Survey): Problems {
  const { promised, plan } = readBadge(survey);
  if (!plan || promised <= savingOf(plan) + 1e-9) return;
  const saves = whole(savingOf(plan));
  const message = `The badge promises ${whole(promised)}%, but paying annually for ${plan.name} saves ${saves > 0 ? `only ${saves}%` : 'nothing'}.`;
  const change = saves > 0 ? `Promise ${saves}% or less, or lower` : 'Lower';
  yield errorAt(survey.data.pricing, 'annualBadge', message, `${change} that plan's annualPrice.`);
}

export function* understatedBadge(survey: Survey): Problems {
  const { promised, plan } = readBadge(survey);
  const saves = plan && whole(savingOf(plan));
  if (saves === undefined || saves <= promised) return;
  const message = `The badge says ${whole(promised)}%, but paying annually saves ${saves}%.`;
  const hint = `Raise the badge to ${saves}%, or check the annual prices.`;
  yield warningAt(survey.data.pricing, 'annualBadge', message, hint);
}

/** Each id names a [[price-<id>]] fact, so no two may give the same one. */
export function* priceIds({ valid: { pricing }, data: { pricing: read } }: Survey): Problems {
  if (!pricing) return;
  const lines = new Map<string, number>();
  for (const list of ['plans', 'tools'] as const) {
    for (const [index, { id }] of pricing[list].entries()) {
      const path = `${list}.${index}.id`;
      const ids = list === 'plans' ? [id, `${id}-annual`] : [id];
      const taken = ids.find((candidate) => lines.has(candidate));
      if (taken) {
        const message = `[[price-${taken}]] is already the price on line ${lines.get(taken)}.`;
        yield errorAt(read, path, message, 'Give each plan and tool an id of its own.');
      } else ids.forEach((candidate) => lines.set(candidate, placeOf(read, path).line));
    }
  }
}
