// The one rule for a visitor's email address, in the browser and on the server.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '(?!-)[\\p{L}\\p{M}\\p{N}_-]*[\\p{L}\\p{M}\\p{N}]';
// Text, because building its classes of letters would slow every page's start.
const ADDRESS = `^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?!\\d+$)${LABEL}$`;

/** Undoes what pasting and phone keyboards add. A comma inside stays, as it may be a dot or a list. */
export const tidyEmail = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replace(/^[^@<]*<([^>]*)>[\s.,;]*$/, '$1')
    .replace(/^\s*mailto:([^?]*).*/i, '$1')
    .replace(/^[\s"“‘(<[]+|[\s"'”’)>\].,;:!?।]+$/g, '')
    .replace(/ ?@ ?\.?(.*)/, (_, domain: string) => `@${domain.replace(/\.+/g, '.')}`);

export const isEmail = (address: string): boolean => RegExp(ADDRESS, 'u').test(address);

/** The address, tidied, or nothing where it has to be typed again. */
export function emailFrom(typed = ''): string | undefined {
  const address = tidyEmail(typed);
  return isEmail(address) ? address : undefined;
}
