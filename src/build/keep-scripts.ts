// A tab that was open before a change to the code still asks for the earlier build's files, so each build keeps some.
import { DAY_MS } from '../common/days.ts';
import { htmlFileOf } from '../model/addresses.ts';
import type { Dist } from './dist.ts';

const KEPT_MS = 7 * DAY_MS;
/** However often the site is built. Cloudflare Pages takes 20,000 files in all. */
const MOST_KEPT = 1000;
/** Scripts, fonts and their data. The pictures have a folder of their own. */
const FOR_OPEN_TABS = /^client\/(assets\/(?!images\/)|site-data\/).*(?<!\.br)$/;

/** Keeps no data that names a withdrawn page. */
export function keepScripts(dist: Dist, now: number = Date.now()): void {
  const isWithdrawn = (link: string): boolean => {
    const page = `client${htmlFileOf(link)}`;
    return dist.earlier.has(page) && !dist.files.has(page);
  };
  const namesWithdrawn = (path: string): boolean =>
    path.endsWith('.json') && (dist.readEarlier(path)?.match(/(?<=")\/[^"#?]*/g) ?? []).some(isWithdrawn);

  [...dist.earlier]
    .map(([path, { key, until = now + KEPT_MS }]) => ({ path, key, until }))
    .filter(({ path, until }) => FOR_OPEN_TABS.test(path) && !dist.files.has(path) && until > now)
    .filter(({ path }) => !namesWithdrawn(path))
    .sort((a, b) => b.until - a.until)
    .slice(0, MOST_KEPT)
    .forEach(({ path, key, until }) => dist.carry(path, key, until));
}
