// The redirects and headers of our own server, in the forms that static hosts read.
import { htmlFileOf, looseAddress, NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import type { Manifest } from '../../model/manifest.ts';
import { securityHeaders } from '../../model/security-headers.ts';
import { mergeHeaders } from './merge-headers.ts';

const withoutFinalSlash = (address: string): string => address.replace(/(.)\/$/, '$1');
const linesOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/**
 * `own` is the lines of public/_redirects. The first rule that matches wins, so they follow the aliases,
 * where a wildcard hides no alias, and a rule for an alias's very address takes the place of ours.
 */
export function redirectsFile({ redirects, translations }: Manifest, own: string[]): string {
  const taken = new Set(own.map((line) => withoutFinalSlash(line.split(/\s/)[0] ?? '')));
  const rules = Object.entries(redirects).flatMap(([alias, to]) => {
    const from = withoutFinalSlash(alias);
    // Netlify would serve the alias's redirect page without the "!". Cloudflare skips a line that has it.
    return taken.has(from) ? [] : [`${from} ${to} 301!`, `${from} ${to} 301`];
  });
  // Netlify uses these only where it finds no file. Cloudflare skips them, and takes the nearest 404.html by itself.
  const notFound = translations.map(
    ({ language: { prefix } }) => `${prefix}/* ${htmlFileOf(prefix + NOT_FOUND_ADDRESS)} 404`,
  );
  return linesOf([...rules, ...own, ...notFound]);
}

/** `own` is the lines of public/_headers. */
export function headersFile(manifest: Manifest, own: string[]): string {
  const ours = {
    '/*': securityHeaders(manifest),
    '/assets/*': { 'Cache-Control': 'public, max-age=31536000, immutable' },
    '/*.page.json': { 'X-Robots-Tag': 'noindex' },
    '/site-data/*': { 'X-Robots-Tag': 'noindex' },
  };
  return linesOf(mergeHeaders(ours, own));
}

export const nginxHeaders = (manifest: Manifest): string =>
  linesOf(
    Object.entries(securityHeaders(manifest)).map(([name, value]) => `add_header ${name} "${value}" always;`),
  );

/**
 * Each page and alias, with the address that it stands for. They are patterns because nginx's table
 * of plain keys is too small for long addresses, and can be enlarged only before a server's first map.
 */
export function nginxAddresses({ addresses, redirects }: Manifest): string {
  const pairs = [...Object.entries(redirects), ...addresses.map((address) => [address, address] as const)];
  const byKey = new Map(pairs.map(([from, to]) => [looseAddress(from) || '/', to]));
  return linesOf([...byKey].map(([from, to]) => `"~*^${from.replaceAll('.', '[.]')}(?:/index)?$" "${to}";`));
}
