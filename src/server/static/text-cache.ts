import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { PublicFile } from './files.ts';

const CACHE_BYTES = 24 * 1024 * 1024;
const LARGEST_FILE = 8 * 1024 * 1024;
const QUICK_QUALITY = 5;

type Bytes = Buffer<ArrayBuffer>;

export interface CachedText {
  /** From the content, so a page that a rebuild leaves unchanged stays in browsers' caches. */
  etag: string;
  bodies: { br: Bytes; gzip: Bytes; identity: Bytes };
}

export interface TextCache {
  get(file: PublicFile): Promise<CachedText>;
}

export const isCacheableText = ({ type, size }: PublicFile): boolean =>
  size <= LARGEST_FILE && /^text\/|json|xml|x-icon/.test(type);

const gzip = promisify(zlib.gzip);

const brotli = (bytes: Bytes, quality: number): Promise<Bytes> =>
  promisify(zlib.brotliCompress)(bytes, {
    params: {
      [zlib.constants.BROTLI_PARAM_QUALITY]: quality,
      [zlib.constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
      // A window larger than the file costs memory and saves nothing.
      [zlib.constants.BROTLI_PARAM_LGWIN]: bytes.length < 500_000 ? 19 : 22,
    },
  });

/** Holds text files in every encoding. No visitor waits for top-quality brotli: it replaces a quick one later. */
export function createTextCache(): TextCache {
  let upgrades = Promise.resolve();

  async function upgrade(key: string): Promise<void> {
    const bodies = cache.peek(key)?.bodies;
    if (bodies) bodies.br = await brotli(bodies.identity, zlib.constants.BROTLI_MAX_QUALITY);
  }

  const cache = new LRUCache<string, CachedText, PublicFile>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bodies }) => bodies.br.length + bodies.gzip.length + bodies.identity.length,
    ignoreFetchAbort: true,
    // One at a time, to leave a core for requests. If one fails, the quick copy stays.
    onInsert: (_, key) => {
      upgrades = upgrades.then(() => upgrade(key)).catch(() => undefined);
    },
    fetchMethod: async (_key, _stale, { context: file }) => {
      const identity = await readFile(file.location);
      const [br, gzipped] = await Promise.all([brotli(identity, QUICK_QUALITY), gzip(identity)]);
      const hash = createHash('sha256').update(identity).digest('base64url').slice(0, 22);
      return { etag: `W/"${hash}"`, bodies: { br, gzip: gzipped, identity } };
    },
  });

  return {
    get: (file) => cache.forceFetch(`${file.location}:${file.version}`, { context: file }),
  };
}
