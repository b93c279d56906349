import { decodePath } from '../common/decode-path.ts';
import { looseAddress } from './addresses.ts';
import type { Manifest } from './manifest.ts';

type AddressBook = Pick<Manifest, 'addresses' | 'redirects'>;

export type Resolution =
  { kind: 'page'; address: string } | { kind: 'redirect'; to: string } | { kind: 'missing' };

/** Says what a request's path means. A redirect always goes to an address of the build, never to the request's. */
export function resolveAddress(pathname: string, { addresses, redirects }: AddressBook): Resolution {
  const path = decodePath(pathname);
  if (path === undefined) return { kind: 'missing' };
  if (addresses.includes(path)) return { kind: 'page', address: path };

  const wanted = looseAddress(path);
  const to =
    addresses.find((address) => looseAddress(address) === wanted) ??
    Object.entries(redirects).find(([alias]) => looseAddress(alias) === wanted)?.[1];
  return to === undefined ? { kind: 'missing' } : { kind: 'redirect', to };
}

/** The Location of a redirect. `search` is the request's query, with its question mark. */
export function redirectLocation(to: string, search: string): string {
  const encoded = to.replace(/[^!-~]+/g, encodeURI);
  return encoded.includes('?') ? encoded : encoded.replace(/#|$/, (hash) => search + hash);
}
