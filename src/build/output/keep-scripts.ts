// A tab that was open before a publish still asks for the earlier build's files, so each build carries some over.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BundledFile } from '../bundle/bundled-files.ts';

const RECORD = 'scripts.json';
const HOUR_MS = 3_600_000;
const FIRST_USE_MS = 7 * 24 * HOUR_MS;
/** Enough for a page that is on its way, or in a host's cache. A later link to it becomes a full load. */
const PAGE_MS = HOUR_MS;
/** However often the site is built. Cloudflare Pages takes 20,000 files in all. */
const MOST_KEPT = 2000;

export interface Bundle {
  addresses: string[];
  /** `until` marks a file of an earlier build. */
  files: Record<string, BundledFile & { until?: number }>;
}

async function readRecord(dist: string): Promise<Bundle> {
  try {
    return JSON.parse(await readFile(join(dist, RECORD), 'utf8'));
  } catch {
    return { addresses: [], files: {} };
  }
}

const addressesIn = (script: string): string[] =>
  script.toLowerCase().match(/(?<=["'`])\/[^"'`#?\s]*/g) ?? [];

/**
 * Copies from the build in `previous` to the one in `next` what open tabs may need, and records both for the next build.
 * Nothing is kept that names a withdrawn page, nor the earlier wording of a page.
 */
export async function keepScripts(
  previous: string,
  next: string,
  bundle: Bundle,
  now: number = Date.now(),
): Promise<void> {
  const earlier = await readRecord(previous);
  const published = new Set(bundle.addresses);
  const withdrawn = new Set(
    earlier.addresses.filter((address) => !published.has(address)).map((address) => address.toLowerCase()),
  );
  const unchanged = new Set(Object.values(bundle.files).flatMap(({ content }) => content));
  const wanted = Object.entries(earlier.files)
    .map(([name, file]) => ({ name, until: now + (file.onFirstUse ? FIRST_USE_MS : PAGE_MS), ...file }))
    .filter(({ name, until }) => !(name in bundle.files) && until > now)
    .filter(({ onFirstUse, content }) => onFirstUse || content.every((hash) => unchanged.has(hash)))
    .sort((a, b) => b.until - a.until)
    .slice(0, MOST_KEPT);

  const files = { ...bundle.files };
  for (const { name, ...file } of wanted) {
    const bytes = await readFile(join(previous, 'client', name)).catch(() => undefined);
    if (!bytes?.length || addressesIn(bytes.toString()).some((address) => withdrawn.has(address))) continue;
    await mkdir(dirname(join(next, 'client', name)), { recursive: true });
    await writeFile(join(next, 'client', name), bytes);
    files[name] = file;
  }
  await writeFile(join(next, RECORD), JSON.stringify({ ...bundle, files }));
}
