import type { SiteData } from '../../model/data/index.ts';
import { error, warning, type Problem } from '../problems.ts';
import { placeOf, type Rule, type Survey } from '../survey.ts';

type Plan = SiteData['pricing']['plans'][number];

const savingOf = ({ monthlyPrice, annualPrice }: Plan): number =>
  100 - (100 * annualPrice) / (12 * monthlyPrice);
/** Rounded down, past the dust that division leaves. */
const whole = (percent: number): number => Math.floor(percent + 1e-9);

/** What the annual badge promises, and the plan that it must be true of. */
function readBadge({ valid: { pricing }, facts }: Survey): { promised: number; plan: Plan } | undefined {
  const badge = (pricing?.annualBadge ?? '').replace(
    /\[\[\s*([\w-]+)\s*\]\]/g,
    (mark, id: string) => facts[id] ?? mark,
  );
  const [, figure, unit = ''] = /(\d+(?:\.\d+)?) ?(%|per ?cent|months?)/i.exec(badge) ?? [];
  const bySaving = pricing?.plans.toSorted((a, b) => savingOf(a) - savingOf(b));
  const plan = bySaving?.at(/up to/i.test(badge) ? -1 : 0);
  return figure && plan ? { promised: Number(figure) * (/^m/i.test(unit) ? 100 / 12 : 1), plan } : undefined;
}

export const overstatedBadge: Rule = (survey) => {
  const badge = readBadge(survey);
  if (!badge || badge.promised <= savingOf(badge.plan) + 1e-9) return [];
  const read = survey.data.pricing;
  const saving = whole(savingOf(badge.plan));
  const message = `The badge promises ${whole(badge.promised)}%, but paying annually for ${badge.plan.name} saves ${saving > 0 ? `only ${saving}%` : 'nothing'}.`;
  return [
    error(
      read.file,
      placeOf(read, 'annualBadge'),
      message,
      `${saving > 0 ? `Promise ${saving}% or less, or lower` : 'Lower'} that plan's annualPrice.`,
    ),
  ];
};

export const understatedBadge: Rule = (survey) => {
  const badge = readBadge(survey);
  if (!badge || whole(savingOf(badge.plan)) <= badge.promised) return [];
  const read = survey.data.pricing;
  const saving = whole(savingOf(badge.plan));
  const message = `The badge says ${whole(badge.promised)}%, but paying annually saves ${saving}%.`;
  return [
    warning(
      read.file,
      placeOf(read, 'annualBadge'),
      message,
      `Raise the badge to ${saving}%, or check the annual prices.`,
    ),
  ];
};

/** Each id names a [[price-<id>]] fact, so no two may give the same one. */
export const priceIds: Rule = ({ valid: { pricing }, data: { pricing: read } }) => {
  const lines = new Map<string, number>();
  const problems: Problem[] = [];
  for (const list of ['plans', 'tools'] as const) {
    pricing?.[list].forEach(({ id }, index) => {
      const at = placeOf(read, list, index, 'id');
      const ids = list === 'plans' ? [id, `${id}-annual`] : [id];
      const taken = ids.find((candidate) => lines.has(candidate));
      if (taken) {
        problems.push(
          error(
            read.file,
            at,
            `[[price-${taken}]] is already the price on line ${lines.get(taken)}.`,
            'Give each plan and tool an id of its own.',
          ),
        );
      } else ids.forEach((candidate) => lines.set(candidate, at.line));
    });
  }
  return problems;
};
