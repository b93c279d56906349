import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { htmlFileOf, NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { editionAt } from '../../model/languages.ts';
import type { Manifest } from '../../model/manifest.ts';
import { decodePath } from '../../common/decode-path.ts';
import { redirectLocation, resolveAddress } from '../../model/resolve-address.ts';
import { findFile } from './files.ts';
import { sendFile, sendText } from './send-file.ts';

const HOST_FILES = ['/_headers', '/_redirects'];
/** What a page fetches for itself, which is no result for a search engine. */
const PAGE_DATA = /^\/site-data\/|\.page\.json$/;

/** Serves the build in `root`, and nothing outside it. */
export function staticSite(root: string, getManifest: () => Manifest): Hono {
  // A file that has not changed may still come with a new policy.
  const revalidate = etag({ retainedHeaders: [...RETAINED_304_HEADERS, 'Content-Security-Policy'] });

  return new Hono()
    .get('*', compress(), revalidate, async (c) => {
      const { pathname, search } = new URL(c.req.url);
      const manifest = getManifest();
      const found = resolveAddress(pathname, manifest);
      // Browsers keep a 301 for ever unless told otherwise, and a writer may take an alias back.
      c.header('Cache-Control', 'no-cache');
      if (found.kind === 'redirect') return c.redirect(redirectLocation(found.to, search), 301);

      const address = found.kind === 'page' ? htmlFileOf(found.address) : decodePath(pathname);
      const { language, data } = editionAt(address ?? pathname, manifest);
      const notFoundFile = htmlFileOf(language.prefix + NOT_FOUND_ADDRESS);
      const file =
        address && ![notFoundFile, ...HOST_FILES].includes(address) && (await findFile(root, address));
      if (file) {
        if (address.startsWith('/assets/')) c.header('Cache-Control', 'public, max-age=31536000, immutable');
        if (PAGE_DATA.test(address)) c.header('X-Robots-Tag', 'noindex');
        return sendFile(c, file);
      }

      const notFound = await findFile(root, notFoundFile);
      if (notFound) return sendText(c, notFound, 404);
      // Every build has a 404 page, so a new build is being moved into place.
      return c.text(data.forms.replies.updating, 503, { 'Retry-After': '1' });
    })
    .all('*', (c) => c.text('Method Not Allowed', 405, { Allow: 'GET, HEAD' }));
}
