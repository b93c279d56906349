import { STATUS_CODES } from 'node:http';
import { unescape } from 'node:querystring';
import { fill } from '../../common/fill.ts';
import type { AdvisorRequest } from '../../model/answers.ts';
import type { SiteData } from '../../model/data/index.ts';
import { revealsSecret } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { readCapped } from './read-capped.ts';
import { replyIn } from './webhook-reply.ts';

export interface Webhook {
  url: string;
  header?: Settings['ADVISOR_WEBHOOK_HEADER'];
  timeoutMs?: number;
}

/** Just under the 26 seconds that Netlify allows a proxied request. */
const TIMEOUT_MS = 25_000;
const LONGEST_REPLY = 10_000;
/** A shorter part of the address, or one without a digit, is a name such as "agent". */
const SHORTEST_KEY = 8;
const TELLING_LENGTH = 24;

export type Outcome = { reply: string } | { failure: string; status: 502 | 504 };

/** fetch() refuses an address with a password in it, and would quote the address in its error. */
function requestTo({ url, header }: Webhook): { address: URL; headers: Headers } {
  const address = new URL(url);
  const headers = new Headers({ 'Content-Type': 'application/json', Accept: 'application/json' });
  if (address.username || address.password) {
    const login = unescape(`${address.username}:${address.password}`);
    headers.set('Authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    address.username = address.password = '';
  }
  if (header) headers.set(header.name, header.value);
  return { address, headers };
}

/** Whatever would let a visitor call the workflow themselves. */
function secretsOf({ url, header }: Webhook): string[] {
  const { host, pathname, username, password, searchParams } = new URL(url);
  const [, scheme, credentials = ''] = /^(?:(\w+) +)?(.*)$/.exec(header?.value ?? '') ?? [];
  const basicPassword =
    scheme === 'Basic' ? Buffer.from(credentials, 'base64').toString().replace(/^.*?:/, '') : '';
  const inAddress = [...pathname.split('/'), ...searchParams.values()].filter(
    (part) => part.length >= SHORTEST_KEY && /\d/.test(part),
  );
  const keys = [credentials, basicPassword, unescape(password || username), ...inAddress];
  // A long key that was cut short on its way back is still most of a key.
  return [host + pathname, ...keys.map((key) => key.slice(0, TELLING_LENGTH))];
}

function describe(error: Error, texts: SiteData['advisor']['errors']): Outcome {
  const { name, message, cause } = error;
  if (name === 'TimeoutError')
    return { failure: fill(texts.other, { message: 'The reply took too long.' }), status: 504 };
  if (!(error instanceof TypeError)) return { failure: fill(texts.other, { message }), status: 502 };
  // The cause names the host, which is not for visitors. Its code is enough.
  const { code } = (cause ?? {}) as { code?: string };
  return { failure: fill(texts.network, { message: code ? `${message} (${code})` : message }), status: 502 };
}

/** Relays a question. An empty reply means that the workflow ran and gave no answer. */
export async function askWebhook(
  webhook: Webhook,
  question: AdvisorRequest,
  texts: SiteData['advisor']['errors'],
): Promise<Outcome> {
  const {
    message,
    language,
    timestamp = new Date().toISOString(),
    user_id = 'demo-user',
    session_id = String(Date.now()),
  } = question;
  const { address, headers } = requestTo(webhook);
  try {
    const response = await fetch(address, {
      method: 'POST',
      headers,
      body: JSON.stringify({ message, timestamp, user_id, session_id, language }),
      // Following a redirect would hand the secret header to wherever it points.
      redirect: 'manual',
      signal: AbortSignal.timeout(webhook.timeoutMs ?? TIMEOUT_MS),
    });
    if (!response.ok) {
      await response.body?.cancel();
      // The webhook's own status text could say anything, our secret included.
      const { status } = response;
      return { failure: fill(texts.http, { status, statusText: STATUS_CODES[status] ?? '' }), status: 502 };
    }
    const reply = replyIn(await readCapped(response), message);
    if (revealsSecret(reply, secretsOf(webhook))) {
      console.warn(
        "The advisor's webhook replied with its own address, password or header, so the reply was not shown.",
      );
      return { reply: '' };
    }
    return { reply: reply.length > LONGEST_REPLY ? `${reply.slice(0, LONGEST_REPLY)}…` : reply };
  } catch (error) {
    return describe(error as Error, texts);
  }
}
