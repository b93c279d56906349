import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Settings } from '../settings.ts';
import type { Delivery } from '../store/deliveries.ts';
import { failureOfNetwork, failureOfResponse } from './airtable-errors.ts';
import { safeReason, type Destination, type Failure } from './destination.ts';

/** Airtable allows five requests a second, of ten records each. */
const GAP_MS = 250;
const BATCH_SIZE = 10;
const TIMEOUT_MS = 20_000;
const NEW = { Status: 'New' };

type Fields = Record<string, string>;
type Reply = { failure?: Failure; body?: unknown };

const savedRecords = z.object({ records: z.array(z.object({ fields: z.record(z.string(), z.unknown()) })) });

const fieldsOf = ({ name, email, company, subject, message }: Delivery): Fields => ({
  Name: name,
  Email: email,
  Company: company,
  // The table has no column for the plan or demo, and the team needs to know it.
  Message: subject ? `Subject: ${subject}\n\n${message}` : message,
});

export function airtableDestination(settings: Settings): Destination | undefined {
  const { AIRTABLE_TOKEN: token, AIRTABLE_BASE_ID: base, AIRTABLE_ID_FIELD: idField } = settings;
  if (!token) return undefined;
  const url = `${settings.AIRTABLE_API_URL}/${base}/${encodeURIComponent(settings.AIRTABLE_TABLE)}`;

  async function request(method: 'POST' | 'PATCH', payload: object): Promise<Reply> {
    try {
      const response = await fetch(url, {
        method,
        headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
        // typecast lets Airtable add the option "New" to a Status column that lacks it.
        body: JSON.stringify({ ...payload, typecast: true }),
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const body: unknown = await response.json().catch(() => undefined);
      // A 200 that is not JSON comes from a proxy or a wrong address, not from Airtable.
      return response.ok && body ? { body } : { failure: failureOfResponse(response, body) };
    } catch (error) {
      return { failure: failureOfNetwork(error as Error) };
    }
  }

  function create(batch: Delivery[]): Promise<Reply> {
    const records = batch.map((delivery) => ({ fields: { ...fieldsOf(delivery), ...NEW } }));
    return request('POST', records.length === 1 ? { ...records[0] } : { records });
  }

  /**
   * A record that may be there already is sent without its Status, which the team may have moved on.
   * If it then turns out to have none, a second request sets it.
   */
  async function upsert(batch: Delivery[], mergeOn: string): Promise<Reply> {
    const send = (deliveries: Delivery[], isNew: (delivery: Delivery) => boolean): Promise<Reply> =>
      request('PATCH', {
        performUpsert: { fieldsToMergeOn: [mergeOn] },
        records: deliveries.map((delivery) => ({
          fields: { ...fieldsOf(delivery), [mergeOn]: delivery.id, ...(isNew(delivery) && NEW) },
        })),
      });

    const reply = await send(batch, ({ maybeArrived }) => !maybeArrived);
    const saved = savedRecords.safeParse(reply.body).data?.records ?? [];
    const hasStatus = (id: string): boolean =>
      saved.some(({ fields }) => fields[mergeOn] === id && fields.Status);
    const blank = batch.filter(({ id, maybeArrived }) => maybeArrived && !hasStatus(id));
    if (reply.failure || blank.length === 0) return reply;

    await sleep(GAP_MS);
    const { failure } = await send(blank, () => true);
    return { failure: failure && { ...failure, maybeArrived: true } };
  }

  return {
    name: 'airtable',
    description: `the Airtable table "${settings.AIRTABLE_TABLE}"`,
    batchSize: BATCH_SIZE,
    gapMs: GAP_MS,
    hasQuota: true,
    async send(batch) {
      const { failure } = await (idField ? upsert(batch, idField) : create(batch));
      return failure && { ...failure, reason: safeReason(failure.reason, [token]) };
    },
  };
}
