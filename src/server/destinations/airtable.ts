import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { HOUR_MS } from '../../common/days.ts';
import { baseUrl } from '../../model/settings.ts';
import type { Delivery } from '../store/deliveries.ts';
import { tableColumns, type Columns } from './airtable-columns.ts';
import { defineDestination, type Failure } from './define.ts';
import { askedWaitMs, failureOfNetwork } from './http.ts';

const API_URL = 'https://api.airtable.com/v0';
/** Airtable allows five requests a second, of ten records each. */
const GAP_MS = 250;
const REST_AFTER_429_MS = 30_000;
const TIMEOUT_MS = 20_000;
const NEW = { Status: 'New' };

type Reply = { failure?: Failure; body?: unknown };

const savedRecords = z.object({ records: z.array(z.object({ fields: z.record(z.string(), z.unknown()) })) });

const detail = z
  .object({ type: z.string(), error: z.string(), message: z.string() })
  .partial()
  .transform((words) => Object.values(words));

/** Airtable reports errors in four shapes. */
const errorWords = z.union([
  z.object({ error: z.string() }).transform(({ error }) => [error]),
  z.object({ error: detail }).transform(({ error }) => error),
  z.object({ errors: z.array(detail) }).transform(({ errors }) => errors.flat()),
]);

const advice: Record<number, string> = {
  401: 'Check AIRTABLE_TOKEN.',
  403: "Check AIRTABLE_BASE_ID, AIRTABLE_TABLE and the token's data.records:write scope.",
  404: 'Check AIRTABLE_API_URL, AIRTABLE_BASE_ID and AIRTABLE_TABLE.',
};

/** Objections to the columns, the Status that we choose or the shape of the request, which every record would meet. */
const SET_UP_FAULT =
  /UNKNOWN_FIELD_NAME|INVALID_MULTIPLE_CHOICE_OPTIONS|INVALID_REQUEST|INVALID_PERMISSIONS|_NOT_FOUND|is computed|Field "Status"/;

function kindOf(status: number, words: string): Failure['kind'] {
  if ([400, 413, 422].includes(status)) return SET_UP_FAULT.test(words) ? 'set-up' : 'refused';
  if ([408, 429, 503].includes(status) || status < 300) return 'down';
  return status >= 500 ? 'unclear' : 'set-up';
}

/** `body` is the parsed JSON, if there was any. */
function failureOfResponse(response: Response, body: unknown): Failure {
  const { status } = response;
  const words = errorWords.safeParse(body).data?.join(': ') || response.statusText;
  return {
    reason: `HTTP ${status} ${words}`,
    advice: advice[status],
    kind: kindOf(status, words),
    maybeArrived: response.ok || (status >= 500 && status !== 503),
    restMs: Math.max(askedWaitMs(response), status === 429 ? REST_AFTER_429_MS : 0),
    // The monthly cap lasts until next month, or until the owner changes plan.
    backOffMs: words.includes('BILLING_LIMIT_EXCEEDED') ? HOUR_MS : 0,
  };
}

function tableAt(url: string, token: string, { fieldsOf }: Columns) {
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

  return { create, upsert };
}

export const airtable = defineDestination({
  name: 'airtable',
  copiesIn: 'Airtable',
  settings: {
    AIRTABLE_TOKEN: z
      .string()
      .regex(/^[!-~]+$/, 'Paste the token alone, with no spaces.')
      .optional(),
    AIRTABLE_BASE_ID: z
      .string()
      .regex(/^[\w-]+$/, 'Write the id alone. It starts with "app".')
      .optional(),
    AIRTABLE_TABLE: z.string().default('Contacts'),
    AIRTABLE_API_URL: baseUrl(API_URL).default(API_URL),
    AIRTABLE_ID_FIELD: z.string().optional(),
    AIRTABLE_MONTHLY_CALLS: z
      .string()
      .regex(/^[1-9]\d{2,8}$/, 'Write the calls that your plan allows in a month, as a number from 100 up.')
      .transform(Number)
      .default(1000),
  },
  needs: ['AIRTABLE_TOKEN', 'AIRTABLE_BASE_ID'],
  secrets: ({ AIRTABLE_TOKEN }) => [AIRTABLE_TOKEN],
  batchSize: 10,
  gapMs: GAP_MS,
  hasQuota: true,
  open(settings) {
    const { AIRTABLE_API_URL, AIRTABLE_BASE_ID, AIRTABLE_TABLE, AIRTABLE_TOKEN } = settings;
    const idField = settings.AIRTABLE_ID_FIELD;
    const columns = tableColumns(idField);
    const table = tableAt(
      `${AIRTABLE_API_URL}/${AIRTABLE_BASE_ID}/${encodeURIComponent(AIRTABLE_TABLE)}`,
      AIRTABLE_TOKEN,
      columns,
    );
    return {
      description: `the Airtable table "${AIRTABLE_TABLE}"`,
      monthlyCalls: settings.AIRTABLE_MONTHLY_CALLS,
      async send(batch) {
        for (;;) {
          const { failure } = await (idField ? table.upsert(batch, idField) : table.create(batch));
          const isOfFields = failure?.reason.startsWith('HTTP 422') && !failure.maybeArrived;
          if (!failure || !isOfFields || !columns.learn(failure.reason, batch)) return failure;
          await sleep(GAP_MS);
        }
      },
    };
  },
});
