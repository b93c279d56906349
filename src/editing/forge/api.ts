import { LRUCache } from 'lru-cache';
import { HOUR_MS, MINUTE_MS } from '../../common/days.ts';
import { safeReason } from '../../server/secrets.ts';
import { ForgeFailure, rateLimited, refusedBy, unreachable } from './failure.ts';

const TIMEOUT_MS = 20_000;
const LONGEST_WAIT_MS = HOUR_MS;

/** Calls a path below the repository's. */
export type Api = <Reply>(method: string, path: string, body?: object) => Promise<Reply>;

function parse(text: string): { message?: unknown; errors?: unknown } | undefined {
  try {
    return JSON.parse(text || '{}');
  } catch {
    return undefined;
  }
}

function reasonIn(text: string): string {
  const { message, errors } = parse(text) ?? {};
  const details = Array.isArray(errors) ? errors.map((error) => error?.message) : [];
  return [message, ...details].filter(Boolean).join('. ') || 'it gave no reason.';
}

/** How long GitHub asks to be left alone. It answers 403 or 429, and may ban a token that carries on. */
function waitAskedFor({ status, headers }: Response, reason: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has('retry-after')) return Number(headers.get('retry-after')) * 1000 || MINUTE_MS;
  if (headers.get('x-ratelimit-remaining') === '0')
    return Number(headers.get('x-ratelimit-reset')) * 1000 - Date.now() || MINUTE_MS;
  return status === 429 || /rate limit/i.test(reason) ? MINUTE_MS : undefined;
}

export function apiAt(url: string, token: string, forge: string): Api {
  // A reply of "not modified" does not count against the rate limit.
  const known = new LRUCache<string, { etag: string; text: string }>({ max: 200 });
  let quietUntil = 0;

  async function send(
    method: string,
    path: string,
    body?: object,
    etag?: string,
  ): Promise<[Response, string]> {
    try {
      const response = await fetch(url + path, {
        method,
        body: body && JSON.stringify(body),
        headers: {
          Accept: 'application/vnd.github+json',
          Authorization: `Bearer ${token}`,
          'User-Agent': 'company-site-editor',
          ...(body && { 'Content-Type': 'application/json' }),
          ...(etag && { 'If-None-Match': etag }),
        },
        // The token goes to this address and no other.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return [response, await response.text()];
    } catch {
      throw unreachable(forge);
    }
  }

  return async <Reply>(method: string, path: string, body?: object) => {
    if (Date.now() < quietUntil) throw rateLimited(forge, quietUntil - Date.now());
    const last = method === 'GET' ? known.get(path) : undefined;
    const [response, text] = await send(method, path, body, last?.etag);
    if (last && response.status === 304) return parse(last.text) as Reply;
    if (!response.ok) {
      const reason = safeReason(reasonIn(text), [token]);
      const wait = waitAskedFor(response, reason);
      if (wait === undefined) throw refusedBy(forge, response.status, reason);
      quietUntil = Date.now() + Math.min(wait, LONGEST_WAIT_MS);
      throw rateLimited(forge, quietUntil - Date.now());
    }
    const reply = parse(text);
    if (!reply) throw new ForgeFailure(`${forge} gave a reply that cannot be read. Check GITHUB_API_URL.`);
    const etag = response.headers.get('etag');
    if (etag && method === 'GET') known.set(path, { etag, text });
    return reply as Reply;
  };
}
