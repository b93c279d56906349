import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '../destinations/define.ts';
import type { Store } from '../store/sql.ts';
import {
  countRefusals,
  dueDeliveries,
  markMaybeArrived,
  unqueue,
  updateDelivery,
  type Delivery,
} from '../store/deliveries.ts';
import { isFault } from '../store/faults.ts';
import { endTurn, keepTurnDuring, readPace, takeTurn, type Pace } from '../store/turns.ts';
import { nextPace, outcome } from './back-off.ts';
import type { Destination } from './open.ts';

export type Step =
  { kind: 'idle' } | { kind: 'resting' | 'backing off'; ms: number } | { kind: 'sent'; failure?: Failure };

/** One bad enquiry fails its whole batch, so after trouble they go one at a time. */
function nextBatch(due: Delivery[], { failures }: Pace): Delivery[] {
  const isSuspect = ({ state, dueAt }: Delivery): boolean => state === 'refused' || dueAt > 0;
  return failures > 0 || due.slice(0, 1).some(isSuspect)
    ? due.slice(0, 1)
    : due.filter((one) => !isSuspect(one));
}

/** What was sent and not recorded would be sent again, so no lock is given up on. */
async function outlastLock(record: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await record();
    } catch (error) {
      if (!isFault(error, 'locked')) throw error;
    }
    await sleep(100);
  }
}

/** Sends the next batch that is due, if the destination may be called now, and records what happened. */
export async function sendNext(store: Store, destination: Destination): Promise<Step> {
  const { name, batchSize, takes = () => true } = destination;
  const pace = await readPace(store, name);
  const due = await dueDeliveries(store, name, batchSize);
  const untaken = due.filter((one) => !takes(one)).map(({ number }) => number);
  if (untaken.length > 0) {
    await store.write(unqueue(name, untaken));
    return { kind: 'resting', ms: 0 };
  }
  const batch = nextBatch(due, pace);
  const now = Date.now();
  if (batch.length === 0) return { kind: 'idle' };
  if (pace.retryAt > now) return { kind: 'backing off', ms: pace.retryAt - now };
  if (pace.quietUntil > now) return { kind: 'resting', ms: pace.quietUntil - now };
  if (!(await takeTurn(store, name, pace))) return { kind: 'resting', ms: 0 };

  await store.write(markMaybeArrived(name, batch));
  const failure = await keepTurnDuring(store, name, destination.send(batch));
  await outlastLock(async () => {
    const history = {
      failures: pace.failures,
      isRepeat: batch.length === 1 && batch.every(({ attempts }) => attempts > 1),
      refusals: failure?.kind === 'refused' ? await countRefusals(store, name) : 0,
    };
    await store.write(
      ...batch.map((one) => updateDelivery(name, one.id, outcome(one, batch.length === 1, failure))),
      endTurn(name, nextPace(destination, history, failure)),
    );
  });
  return { kind: 'sent', failure };
}
