import { z } from 'zod';
import type { Failure } from './destination.ts';

const HOUR = 3_600_000;
const REST_AFTER_429_MS = 30_000;

const detail = z.object({ type: z.string(), error: z.string(), message: z.string() }).partial();

/** Airtable reports errors in four shapes. */
const errorWords = z.union([
  z.object({ error: z.string() }).transform(({ error }) => [error]),
  z.object({ error: detail }).transform(({ error }) => Object.values(error)),
  z
    .object({ errors: z.array(detail) })
    .transform(({ errors }) => errors.flatMap((one) => Object.values(one))),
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

function askedWaitMs(response: Response): number {
  const header = response.headers.get('Retry-After') ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.min(wait, HOUR) : 0;
}

/** `body` is the parsed JSON, if there was any. */
export function failureOfResponse(response: Response, body: unknown): Failure {
  const { status } = response;
  const words = errorWords.safeParse(body).data?.join(': ') || response.statusText;
  return {
    reason: [`HTTP ${status}`, words, advice[status] && `(${advice[status]})`].filter(Boolean).join(' '),
    kind: kindOf(status, words),
    maybeArrived: response.ok || (status >= 500 && status !== 503),
    restMs: Math.max(askedWaitMs(response), status === 429 ? REST_AFTER_429_MS : 0),
    // The monthly cap lasts until next month, or until the owner changes plan.
    backOffMs: words.includes('BILLING_LIMIT_EXCEEDED') ? HOUR : 0,
  };
}

export function failureOfNetwork(error: Error): Failure {
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  const maybeArrived = !['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(cause?.code ?? '');
  return {
    reason: `No answer: ${cause?.code ?? cause?.message ?? error.message}`,
    kind: maybeArrived ? 'unclear' : 'down',
    maybeArrived,
  };
}
