import { Hono, type Context } from 'hono';
import { html, raw } from 'hono/html';
import { NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { languageAt } from '../../model/languages.ts';
import { paletteCss } from '../../model/palette.ts';
import { resolveAddress } from '../../model/resolve-address.ts';
import { SHARED_PREVIEWS } from '../../common/shared-previews.ts';
import { REPLY_STYLES } from '../../server/forms/reply-styles.ts';
import { drawPage } from '../preview/draw.ts';
import { STILL_PAGE } from './inert.ts';
import type { Parts } from './parts.ts';

const HEADERS = {
  ...STILL_PAGE,
  'Cache-Control': 'no-store',
  'X-Robots-Tag': 'noindex, nofollow, noarchive',
};
const BANNER = 'A preview of a change. Forms, search and chat do not work here.';
const OWN_LINK = /(<a\b[^>]* href=")(?=\/(?!\/))/g;

const notice = (c: Context, status: 404 | 503, title: string, text: string): Response | Promise<Response> =>
  c.html(
    html`<!doctype html>
      <html lang="en">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>
          ${raw(paletteCss(undefined) + REPLY_STYLES)}
        </style>
        <main>
          <h1>${title}</h1>
          <p>${text}</p>
        </main>
      </html>`,
    status,
    HEADERS,
  );

/** The whole site as one change has it, for whoever has its link. */
export const sharedPreviews = ({ changes, reader, getAssets }: Parts): Hono =>
  new Hono().get(`${SHARED_PREVIEWS}/:token{[\\w-]+}/*`, async (c) => {
    const prefix = `${SHARED_PREVIEWS}/${c.req.param('token')}`;
    const workspace = await changes.sharedAs(c.req.param('token'));
    if (!workspace)
      return notice(
        c,
        404,
        'This preview has ended',
        'Its link has expired or been withdrawn. Ask for a new one.',
      );
    const { drawable } = await reader.read(await workspace.source());
    if (!drawable)
      return notice(
        c,
        503,
        'This preview cannot be drawn',
        'The change has an error. Try again once it is mended.',
      );

    const addresses = [...drawable.pages.keys()];
    const path = new URL(c.req.url).pathname.slice(prefix.length) || '/';
    const found = resolveAddress(path, { addresses, redirects: drawable.site.redirects });
    if (found.kind === 'redirect') return c.redirect(prefix + found.to);
    const address =
      found.kind === 'page'
        ? found.address
        : languageAt(path, drawable.site.languages).prefix + NOT_FOUND_ADDRESS;
    const page = await drawable.pageAt(address);
    const banner = [BANNER, page?.banner].join(' ');
    const drawn = page ? await drawPage(drawable, { ...page, banner }, await getAssets()) : '';
    return c.html(drawn.replace(OWN_LINK, `$1${prefix}`), found.kind === 'page' ? 200 : 404, HEADERS);
  });
