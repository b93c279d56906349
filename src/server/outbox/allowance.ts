// Makes a month's calls last. Each call spends one of an allowance that refills with time, and with none left,
// enquiries wait for a full batch or the next refill. It is kept as the time at which none was left.
import { HOUR_MS } from '../../common/days.ts';
import type { Delivery } from '../store/deliveries.ts';
import type { Pace } from '../store/turns.ts';

/** For each 1,000 calls a month: one an hour, and 40 saved up. That is 784 in 31 days, which leaves some for full batches. */
const refillMs = (monthlyCalls: number): number => (HOUR_MS * 1000) / monthlyCalls;
const MOST_SAVED_MS = 40 * HOUR_MS;

export interface Limits {
  batchSize: number;
  monthlyCalls?: number;
}

type Batch = Pick<Delivery, 'number' | 'released' | 'attempts'>[];
type Allowance = Pick<Pace, 'spentAt' | 'hurriedTo'>;

/** What the owner has released or retried neither waits nor spends, so that the next enquiry does not pay for it. */
const isAskedFor = (batch: Batch, { hurriedTo }: Allowance): boolean =>
  batch.some(({ number, released }) => released || number <= hurriedTo);

/** Until when a batch waits to be filled. One that has failed has its back-off instead. */
export function gathersUntil(
  { batchSize, monthlyCalls }: Limits,
  allowance: Allowance,
  batch: Batch,
): number {
  const isReady =
    batch.length >= batchSize || isAskedFor(batch, allowance) || batch.some(({ attempts }) => attempts > 0);
  return !monthlyCalls || isReady ? 0 : Math.ceil(allowance.spentAt + refillMs(monthlyCalls));
}

/** The allowance once a batch is delivered. It never runs into debt, so no wait is longer than one refill. */
export function spentAfter(
  { monthlyCalls }: Limits,
  allowance: Allowance,
  batch: Batch,
  now: number,
): number {
  if (!monthlyCalls || isAskedFor(batch, allowance)) return allowance.spentAt;
  return Math.min(now, Math.round(Math.max(allowance.spentAt, now - MOST_SAVED_MS) + refillMs(monthlyCalls)));
}
