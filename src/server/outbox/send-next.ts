import type { Database } from '../store/database.ts';
import {
  dueDeliveries,
  markMaybeArrived,
  updateDelivery,
  type Delivery,
  type DeliveryUpdate,
} from '../store/deliveries.ts';
import { endTurn, keepTurnDuring, readPace, takeTurn, type Pace } from '../store/turns.ts';
import type { Destination, Failure } from './destination.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** 1 s, 2 s, 4 s and so on, up to 10 minutes. */
const outageBackOff = (failures: number): number => Math.min(SECOND * 2 ** failures, 10 * MINUTE);

/** 1, 4, 16 minutes and so on, up to a day: a refusal lasts until someone changes the table or the filter. */
const refusalBackOff = (attempts: number): number => Math.min(MINUTE * 4 ** attempts, 24 * 60 * MINUTE);

export type Step =
  | { kind: 'idle' }
  | { kind: 'resting' | 'backing off'; ms: number }
  | { kind: 'sent'; count: number; failure?: Failure };

/** One bad enquiry fails its whole batch, so after trouble they go one at a time. */
function nextBatch(due: Delivery[], { failures }: Pace): Delivery[] {
  const alone = failures > 0 || due[0]?.state === 'refused';
  return alone ? due.slice(0, 1) : due.filter(({ state }) => state !== 'refused');
}

function outcome(delivery: Delivery, sentAlone: boolean, failure?: Failure): DeliveryUpdate {
  const attempts = delivery.attempts + 1;
  if (!failure) return { state: 'delivered', attempts, maybeArrived: 0, dueAt: 0, reason: '' };
  return {
    state: failure.refused ? 'refused' : 'waiting',
    attempts,
    maybeArrived: failure.maybeArrived ? 1 : delivery.maybeArrived,
    dueAt: failure.refused && sentAlone ? Date.now() + refusalBackOff(delivery.attempts) : 0,
    reason: failure.reason,
  };
}

function nextPace({ gapMs }: Destination, { failures }: Pace, failure?: Failure): Pace {
  const now = Date.now();
  const quietUntil = now + Math.max(gapMs, failure?.restMs ?? 0);
  if (!failure || failure.refused) return { quietUntil, failures: 0, retryAt: 0 };
  const retryAt = now + Math.max(outageBackOff(failures), failure.backOffMs ?? 0);
  return { quietUntil, failures: failures + 1, retryAt };
}

/** Sends the next batch that is due, if the destination may be called now, and records what happened. */
export async function sendNext(database: Database, destination: Destination): Promise<Step> {
  const { name, batchSize } = destination;
  const pace = await readPace(database, name);
  const batch = nextBatch(await dueDeliveries(database, name, batchSize), pace);
  const now = Date.now();
  if (batch.length === 0) return { kind: 'idle' };
  if (pace.retryAt > now) return { kind: 'backing off', ms: pace.retryAt - now };
  if (pace.quietUntil > now) return { kind: 'resting', ms: pace.quietUntil - now };
  if (!(await takeTurn(database, name, pace))) return { kind: 'resting', ms: 0 };

  await database.write(markMaybeArrived(name, batch));
  const failure = await keepTurnDuring(database, name, destination.send(batch));
  await database.write(
    ...batch.map((one) => updateDelivery(name, one.number, outcome(one, batch.length === 1, failure))),
    endTurn(name, nextPace(destination, pace, failure)),
  );
  return { kind: 'sent', count: batch.length, failure };
}
