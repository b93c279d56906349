// The redirects and headers of our own server, in the forms that static hosts read.
import type { Manifest } from '../../schema/manifest.ts';
import { securityHeaders } from '../../server/security-headers.ts';

const withoutFinalSlash = (address: string): string => address.replace(/(.)\/$/, '$1');
const linesOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

export const redirectsFile = ({ redirects }: Manifest): string =>
  linesOf(Object.entries(redirects).map(([from, to]) => `${withoutFinalSlash(from)} ${to} 301`));

export const headersFile = (manifest: Manifest): string =>
  linesOf([
    '/*',
    ...Object.entries(securityHeaders(manifest)).map(([name, value]) => `  ${name}: ${value}`),
    '/assets/*',
    '  Cache-Control: public, max-age=31536000, immutable',
  ]);

export const nginxHeaders = (manifest: Manifest): string =>
  linesOf(
    Object.entries(securityHeaders(manifest)).map(([name, value]) => `add_header ${name} "${value}" always;`),
  );

/** Each page and alias, with the address that it stands for. nginx matches these in any letter case. */
export function nginxAddresses({ addresses, redirects }: Manifest): string {
  const pairs = [...Object.entries(redirects), ...addresses.map((address) => [address, address] as const)];
  const byKey = new Map(
    pairs.map(([from, to]) => [
      withoutFinalSlash(from)
        .replace(/\.html$/, '')
        .toLowerCase(),
      to,
    ]),
  );
  return linesOf([...byKey].map(([from, to]) => `"${from}" "${to}";`));
}
