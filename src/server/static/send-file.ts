import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { findFile, type PublicFile } from './files.ts';

const LARGEST_READ_WHOLE = 8 * 1024 * 1024;

const isText = ({ type, size }: PublicFile): boolean =>
  size <= LARGEST_READ_WHOLE && /^text\/|json|xml|x-icon/.test(type);

const acceptsBrotli = (c: Context): boolean =>
  parseAccept(c.req.header('Accept-Encoding') ?? '').some(({ type, q }) => type === 'br' && q > 0);

/** Sends the brotli copy that the build put beside a text file, where there is one. */
export async function sendText(c: Context, file: PublicFile, status: 200 | 404): Promise<Response> {
  const brotli = acceptsBrotli(c) && (await findFile(file.root, `${file.address}.br`));
  const bytes = await readFile((brotli || file).location);
  return c.body(bytes, status, {
    'Content-Type': file.type,
    'Content-Length': String(bytes.length),
    ...(brotli && { 'Content-Encoding': 'br' }),
    // From the content, so a page that a rebuild leaves unchanged stays in browsers' caches.
    ETag: `W/"${createHash('sha1').update(bytes).digest('base64url')}"`,
    Vary: 'Accept-Encoding',
  });
}

/** Streams anything but text, in ranges if asked. */
export async function sendFile(c: Context, file: PublicFile): Promise<Response> {
  if (isText(file)) return sendText(c, file, 200);
  const etag = `"${file.version}"`;
  c.header('ETag', etag);
  // A download that resumes after the file has changed needs all of it. serveStatic does not read If-Range.
  if (![undefined, etag, file.modified.toUTCString()].includes(c.req.header('If-Range')))
    c.req.raw.headers.delete('Range');
  return (await serveStatic({ path: file.location })(c, async () => undefined)) ?? c.notFound();
}
