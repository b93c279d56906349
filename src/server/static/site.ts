import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Hono } from 'hono';
import type { Manifest } from '../../model/manifest.ts';
import { decodePath, redirectLocation, resolveAddress } from '../../model/resolve-address.ts';
import { findFile } from './files.ts';
import { sendFile } from './send-file.ts';
import { createTextCache, isCacheableText, type TextCache } from './text-cache.ts';

const NOT_FOUND_PAGE = '/404.html';
const UNLISTED = new Set([NOT_FOUND_PAGE, '/_headers', '/_redirects']);

const pageFile = (address: string): string => (address === '/' ? '/index.html' : `${address}.html`);

/** Compresses the home page and the files that it names, which hold most of what every page needs. */
async function warm(root: string, cache: TextCache): Promise<void> {
  const home = await readFile(path.join(root, pageFile('/')), 'utf8');
  for (const address of new Set([...(home.match(/\/assets\/[\w./-]+/g) ?? []), pageFile('/')])) {
    const file = await findFile(root, address);
    if (file && isCacheableText(file)) await cache.get(file);
  }
}

/** Serves the build in `root`, and nothing outside it. */
export function staticSite(root: string, getManifest: () => Manifest): Hono {
  const cache = createTextCache();
  // Warming only saves time: a file that cannot be read fails again when it is asked for.
  warm(root, cache).catch(() => undefined);

  return new Hono()
    .get('*', async (c) => {
      const { pathname, search } = new URL(c.req.url);
      const found = resolveAddress(pathname, getManifest());
      // Browsers keep a 301 for ever unless told otherwise, and a writer may take an alias back.
      c.header('Cache-Control', 'no-cache');
      if (found.kind === 'redirect') return c.redirect(redirectLocation(found.to, search), 301);

      const address = found.kind === 'page' ? pageFile(found.address) : decodePath(pathname);
      const file = address && !UNLISTED.has(address) && (await findFile(root, address));
      if (file) {
        if (address.startsWith('/assets/')) c.header('Cache-Control', 'public, max-age=31536000, immutable');
        return sendFile(c, cache, file);
      }

      const notFound = await findFile(root, NOT_FOUND_PAGE);
      if (notFound) return sendFile(c, cache, notFound, 404);
      // Every build has a 404 page, so a new build is being moved into place.
      return c.text('The site is being updated. Please reload.', 503, { 'Retry-After': '1' });
    })
    .all('*', (c) => c.text('Method Not Allowed', 405, { Allow: 'GET, HEAD' }));
}
