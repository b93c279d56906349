import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../common/days.ts';
import type { Delivery, DeliveryUpdate } from '../store/deliveries.ts';
import type { Waits } from '../store/turns.ts';
import type { Definition, Failure } from '../destinations/define.ts';

const SECOND = 1000;

/** So many enquiries refused with none accepted since say more about the set-up than about the enquiries. */
const SUSPICIOUS_REFUSALS = 5;

/** 1 s, 2 s, 4 s and so on, up to 10 minutes. */
const outageBackOff = (failures: number): number => Math.min(SECOND * 2 ** failures, 10 * MINUTE_MS);

/** 1, 4, 16 minutes and so on, up to a day: a refusal lasts until someone changes the table or the filter. */
const refusalBackOff = (attempts: number): number => Math.min(MINUTE_MS * 4 ** attempts, DAY_MS);

/** 5 s, 20 s, 80 s and so on, up to 4 hours, which is 180 of the 1,000 calls that a free month allows. */
const setUpBackOff = (failures: number): number => Math.min(5 * SECOND * 4 ** failures, 4 * HOUR_MS);

/** An enquiry that may be the cause of its failure waits by itself, so that the others can pass it. */
export function ownWaitEnd(attempts: number, { kind }: Failure): number {
  if (kind === 'refused') return Date.now() + refusalBackOff(attempts);
  return kind === 'put off' || kind === 'unclear' ? Date.now() + outageBackOff(attempts) : 0;
}

export function outcome(delivery: Delivery, sentAlone: boolean, failure?: Failure): DeliveryUpdate {
  const attempts = delivery.attempts + 1;
  if (!failure) return { state: 'delivered', attempts, maybeArrived: 0, dueAt: 0, reason: '' };
  return {
    state: failure.kind === 'refused' ? 'refused' : 'waiting',
    attempts,
    maybeArrived: failure.maybeArrived ? 1 : delivery.maybeArrived,
    dueAt: sentAlone ? ownWaitEnd(delivery.attempts, failure) : 0,
    reason: failure.reason,
  };
}

interface History {
  /** The destination's failures in a row, before this one. */
  failures: number;
  /** The enquiry has already failed twice, so at least once by itself. */
  isRepeat: boolean;
  /** Enquiries refused since the newest that was accepted. */
  refusals: number;
}

function sharedWait(
  { hasQuota }: Definition,
  { kind }: Failure,
  { failures, isRepeat, refusals }: History,
): { failures: number; ms: number } {
  if (kind === 'set-up') return { failures: failures + 1, ms: setUpBackOff(failures) };
  if (kind === 'refused' && hasQuota && refusals + 1 >= SUSPICIOUS_REFUSALS)
    return { failures: 0, ms: setUpBackOff(refusals + 1 - SUSPICIOUS_REFUSALS) };
  if (kind === 'refused' || kind === 'put off') return { failures: 0, ms: 0 };
  // The same enquiry failing again is no news of the destination.
  if (kind === 'unclear' && isRepeat) return { failures, ms: outageBackOff(Math.max(failures - 1, 0)) };
  return { failures: failures + 1, ms: outageBackOff(failures) };
}

/** When the destination may next be called, for any enquiry. */
export function nextPace(destination: Definition, history: History, failure?: Failure): Waits {
  const now = Date.now();
  const quietUntil = now + Math.max(destination.gapMs ?? 0, failure?.restMs ?? 0);
  if (!failure) return { quietUntil, failures: 0, retryAt: 0 };
  const { failures, ms } = sharedWait(destination, failure, history);
  return { quietUntil, failures, retryAt: now + Math.max(ms, failure.backOffMs ?? 0) };
}
