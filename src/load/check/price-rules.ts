import type { SiteData } from '../../model/data/index.ts';
import { fillFacts } from '../../model/facts.ts';
import { error, warning, type Position, type Problem } from '../problems.ts';
import { placeOf, type Rule, type Survey } from '../survey.ts';

type Plan = SiteData['pricing']['plans'][number];

const savingOf = ({ monthlyPrice, annualPrice }: Plan): number =>
  100 - (100 * annualPrice) / (12 * monthlyPrice);
/** Rounded down, past the dust that division leaves. */
const whole = (percent: number): number => Math.floor(percent + 1e-9);

interface Badge {
  file: string;
  at: Position;
  promised: number;
  /** The plan that the promise must be true of. None when the badge names no figure. */
  plan: Plan | undefined;
  saving: number;
}

function readBadge({ valid: { pricing }, data: { pricing: read }, facts }: Survey): Badge {
  const badge = fillFacts(pricing?.annualBadge ?? '', facts);
  const [, figure, unit = ''] = /(\d+(?:\.\d+)?) ?(%|per ?cent|months?)/i.exec(badge) ?? [];
  const bySaving = pricing?.plans.toSorted((a, b) => savingOf(a) - savingOf(b));
  const plan = figure ? bySaving?.at(/up to/i.test(badge) ? -1 : 0) : undefined;
  const promised = Number(figure) * (/^m/i.test(unit) ? 100 / 12 : 1);
  return {
    file: read.file,
    at: placeOf(read, 'annualBadge'),
    promised,
    plan,
    saving: plan ? savingOf(plan) : 0,
  };
}

export const overstatedBadge: Rule = (survey) => {
  const { promised, saving, plan, file, at } = readBadge(survey);
  if (!plan || promised <= saving + 1e-9) return [];
  const saves = whole(saving);
  const message = `The badge promises ${whole(promised)}%, but paying annually for ${plan.name} saves ${saves > 0 ? `only ${saves}%` : 'nothing'}.`;
  const change = saves > 0 ? `Promise ${saves}% or less, or lower` : 'Lower';
  return [error(file, at, message, `${change} that plan's annualPrice.`)];
};

export const understatedBadge: Rule = (survey) => {
  const { promised, saving, plan, file, at } = readBadge(survey);
  if (!plan || whole(saving) <= promised) return [];
  const message = `The badge says ${whole(promised)}%, but paying annually saves ${whole(saving)}%.`;
  return [warning(file, at, message, `Raise the badge to ${whole(saving)}%, or check the annual prices.`)];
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
