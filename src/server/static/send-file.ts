import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import type { PublicFile } from './files.ts';
import { isCacheableText, type CachedText, type TextCache } from './text-cache.ts';

function chooseEncoding(header = ''): keyof CachedText['bodies'] {
  const offers = parseAccept(header.toLowerCase());
  const quality = (name: string): number =>
    (offers.find(({ type }) => type === name) ?? offers.find(({ type }) => type === '*'))?.q ?? 0;
  const best = quality('br') >= quality('gzip') ? 'br' : 'gzip';
  return quality(best) > 0 ? best : 'identity';
}

const weakly = (etag: string): string => etag.trim().replace(/^W\//, '');

function isUnchanged(c: Context, etag: string): boolean {
  c.header('ETag', etag);
  const held = c.req.header('If-None-Match')?.split(',') ?? [];
  return held.some((tag) => weakly(tag) === weakly(etag));
}

/** Sends text compressed from memory, and streams anything else, in ranges if asked. */
export async function sendFile(
  c: Context,
  cache: TextCache,
  file: PublicFile,
  status: 200 | 404 = 200,
): Promise<Response> {
  if (!isCacheableText(file)) {
    const etag = `"${file.version}"`;
    if (isUnchanged(c, etag)) return c.body(null, 304);
    // A download that resumes after the file has changed needs all of it. serveStatic does not read If-Range.
    if (![undefined, etag, file.modified.toUTCString()].includes(c.req.header('If-Range')))
      c.req.raw.headers.delete('Range');
    return (await serveStatic({ path: file.location })(c, async () => undefined)) ?? c.notFound();
  }

  const { etag, bodies } = await cache.get(file);
  c.header('Vary', 'Accept-Encoding');
  if (status === 200 && isUnchanged(c, etag)) return c.body(null, 304);

  const encoding = chooseEncoding(c.req.header('Accept-Encoding'));
  if (encoding !== 'identity') c.header('Content-Encoding', encoding);
  c.header('Content-Type', file.type);
  c.header('Content-Length', String(bodies[encoding].length));
  return c.body(bodies[encoding], status);
}
