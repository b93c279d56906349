import { callApi, postJson } from '../web/ui/api.ts';
import { site } from './site.ts';

/** A backup of a large database is the slowest request. */
const TIMEOUT_MS = 60_000;

/** Its message is for the person at the desk. It has no status if the server was not reached. */
class Refusal extends Error {
  readonly status?: number;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

export const statusOf = (error: unknown): number | undefined =>
  error instanceof Refusal ? error.status : undefined;

export type Query = Record<string, string | number | undefined>;

export function addressOf(route: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${site.tool.api}/${route}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

function bodyOf<Reply>(reply: Awaited<ReturnType<typeof callApi<Reply>>>): Reply {
  if (!reply) throw new Refusal('The server cannot be reached. Check your connection and try again.');
  const { response, body } = reply;
  if (response.ok && body) return body as Reply;
  throw new Refusal(body?.error?.message ?? 'The server is not answering. Try again soon.', response.status);
}

export const get = async <Reply>(route: string, query?: Query): Promise<Reply> =>
  bodyOf(await callApi<Reply>(addressOf(route, query), TIMEOUT_MS));

export const post = async <Reply>(route: string, body: object = {}): Promise<Reply> =>
  bodyOf(await postJson<Reply>(addressOf(route), body, TIMEOUT_MS));
