import type { MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../settings.ts';
import { clientAddress } from './client-address.ts';
import { refuse } from './errors.ts';

const MINUTE = 60_000;
const MOST_COUNTERS = 20_000;
/** A search is sent at each pause in typing, which can be five times a second, and an office shares an address. */
const SEARCH_ALLOWANCE = 10;

/** Counts each address's requests to each route, for a minute from its first. */
export function rateLimit({ RATE_LIMIT_PER_MINUTE, TRUST_PROXY }: Settings): MiddlewareHandler {
  const counters = new LRUCache<string, { count: number; endsAt: number }>({ max: MOST_COUNTERS });

  return (c, next) => {
    const route = c.req.path.split('/')[2]?.slice(0, 32);
    // A monitor that is told 429 would report the server as down.
    if (RATE_LIMIT_PER_MINUTE === 0 || route === 'health') return next();

    const key = `${clientAddress(c, TRUST_PROXY)} ${route}`;
    const now = performance.now();
    let counter = counters.get(key);
    if (!counter || counter.endsAt <= now) counters.set(key, (counter = { count: 0, endsAt: now + MINUTE }));
    if (++counter.count <= RATE_LIMIT_PER_MINUTE * (route === 'search' ? SEARCH_ALLOWANCE : 1)) return next();

    c.header('Retry-After', String(Math.ceil((counter.endsAt - now) / 1000)));
    return refuse(429, 'Too many requests. Please wait a minute and try again.');
  };
}
