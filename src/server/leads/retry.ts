import { setTimeout as sleep } from 'node:timers/promises';
import type { Destination } from '../outbox/destination.ts';
import { sendNext } from '../outbox/send-next.ts';
import type { Database } from '../store/database.ts';
import { makeAllDue, oldestUndelivered } from '../store/deliveries.ts';
import { listEnquiries } from '../store/records.ts';
import { counted } from './list.ts';

const POLL_MS = 250;

/** Sends until nothing is due or the destination fails. A running server may take some of the turns. */
async function drain(database: Database, destination: Destination): Promise<void> {
  let hasExplainedWait = false;
  for (;;) {
    const step = await sendNext(database, destination);
    if (step.kind === 'idle' || step.kind === 'backing off') return;
    if (step.kind !== 'resting') continue;
    if (step.ms > 5_000 && !hasExplainedWait) {
      console.log(`${destination.name}: waiting ${Math.ceil(step.ms / 1000)} s, as it has asked.`);
      hasExplainedWait = true;
    }
    await sleep(Math.min(step.ms, POLL_MS));
  }
}

async function report(database: Database, { name }: Destination): Promise<string> {
  const left = (await listEnquiries(database))
    .flatMap(({ deliveries }) => deliveries[name] ?? [])
    .filter(({ state }) => state !== 'delivered');
  if (left.length === 0) return `${name}: everything is delivered.`;
  const reasons = new Set(left.map(({ reason }) => reason).filter(Boolean));
  return [`${name}: ${counted(left.length, 'enquiry', 'enquiries')} kept for another try.`, ...reasons].join(
    '\n  ',
  );
}

/** Tries every undelivered enquiry now, and says whether all of them arrived. */
export async function retryNow(database: Database, destinations: Destination[]): Promise<boolean> {
  await makeAllDue(database);
  await Promise.all(destinations.map((destination) => drain(database, destination)));
  for (const destination of destinations) console.log(await report(database, destination));
  return (
    (await oldestUndelivered(
      database,
      destinations.map(({ name }) => name),
    )) === undefined
  );
}
