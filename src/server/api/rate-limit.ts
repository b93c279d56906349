import type { Context, MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../common/days.ts';
import type { Settings } from '../settings.ts';
import { clientAddress } from './client-address.ts';

const MOST_COUNTERS = 20_000;
const MOST_READERS = 5000;
/**
 * Multiples of the limit, since an office shares an address. A search is sent at each pause in typing and a
 * beacon for each page. All of the desk is one route, and it limits attempts to sign in by itself.
 */
const ALLOWANCES = new Map([
  ['search', 10],
  ['views', 10],
  ['desk', 50],
]);

interface Counter {
  count: number;
  endsAt: number;
}

/** Counts each address's requests to each route, for a minute from its first. */
export function rateLimit(
  { RATE_LIMIT_PER_MINUTE, TRUST_PROXY }: Settings,
  onExcess: (c: Context) => never,
): MiddlewareHandler {
  const senders = new LRUCache<string, Counter>({ max: MOST_COUNTERS });
  // Apart, so that a crowd of readers cannot push out the counter of someone who is flooding a form.
  const readers = new LRUCache<string, Counter>({ max: MOST_READERS });

  return (c, next) => {
    const route = c.req.path.split('/')[2]?.slice(0, 32) ?? '';
    // A monitor that is told 429 would report the server as down.
    if (RATE_LIMIT_PER_MINUTE === 0 || route === 'health') return next();

    const counters = route === 'views' ? readers : senders;
    const allowance = ALLOWANCES.get(route) ?? 1;
    const key = `${clientAddress(c, TRUST_PROXY)} ${route}`;
    const now = performance.now();
    let counter = counters.get(key);
    if (!counter || counter.endsAt <= now)
      counters.set(key, (counter = { count: 0, endsAt: now + MINUTE_MS }));
    if (++counter.count <= RATE_LIMIT_PER_MINUTE * allowance) return next();

    c.header('Retry-After', String(Math.ceil((counter.endsAt - now) / 1000)));
    return onExcess(c);
  };
}
