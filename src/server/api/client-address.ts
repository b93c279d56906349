import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { convertIPv6ToBinary } from 'hono/utils/ipaddr';

/** Some proxies add the port: 203.0.113.7:51234 or [2001:db8::1]:51234. */
const withoutPort = (address: string): string => address.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');

/** One IPv6 subscriber holds a whole /64, so that is what counts as an address. */
function subscriberOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=[\d.]+$)/i, '').replace(/%.*/, '');
  return isIP(plain) === 6 ? (convertIPv6ToBinary(plain) >> 64n).toString(16) : plain;
}

/** Who is calling. Each trusted proxy appends one entry to X-Forwarded-For; anything before those is hearsay. */
export function clientAddress(c: Context, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? c.req.header('X-Forwarded-For')?.split(',') : undefined;
  const claimed = withoutPort(forwarded?.slice(-trustedProxies)[0]?.trim() ?? '');
  const direct = (c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? '';
  return subscriberOf(isIP(claimed) ? claimed : direct);
}
