import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Manifest } from '../../model/manifest.ts';
import { paletteCss } from '../../model/palette.ts';
import { isFormPost } from '../api/body.ts';
import { replyStyles } from './reply-styles.ts';

export type Markup = ReturnType<typeof html>;

export interface Reply {
  title: string;
  text: string;
  status?: ContentfulStatusCode;
  /** The page that the form was on. */
  page?: string;
  body?: Markup;
}

/** True when a browser has left the site to post a form, and so will show whatever comes back. */
export const wantsPage = (c: Context): boolean =>
  isFormPost(c) && (c.req.header('Accept') ?? '').includes('text/html');

/** CORS has allowed the origin of a listed site. Otherwise only the build knows where the site is. */
export const siteOrigin = (c: Context, { apiUrl, siteUrl }: Manifest): string =>
  c.res.headers.get('Access-Control-Allow-Origin') ?? (apiUrl && siteUrl);

function masthead({ logo, data: { company } }: Manifest): Markup | string {
  if (!logo) return company.name;
  return html`<picture>
      <source srcset="${logo.dark}" media="(prefers-color-scheme: dark)" />
      <img src="${logo.light}" alt="${logo.isWordmark ? company.name : ''}" />
    </picture>
    ${logo.isWordmark ? '' : company.name}`;
}

/** A page that needs nothing from the site, which may be on another origin. */
export async function replyPage(c: Context, manifest: Manifest, reply: Reply): Promise<Response> {
  const { company, forms } = manifest.data;
  const { home } = manifest.language;
  const site = siteOrigin(c, manifest);
  const page = manifest.addresses.find((address) => address === reply.page) ?? home;
  const status = reply.status ?? 200;
  return c.html(
    await html`<!doctype html>
      <html lang="${company.language}">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="robots" content="noindex" />
          <title>${reply.title} | ${company.name}</title>
          <link rel="icon" href="data:," />
          <style>
            ${raw(paletteCss(company.colour) + replyStyles(company.language))}
          </style>
        </head>
        <body>
          <!--email_off-->
          <header><a href="${site}${home}">${masthead(manifest)}</a></header>
          <main>
            <h1>${reply.title}</h1>
            <p class="${status === 200 ? 'lead' : 'problem'}">${reply.text}</p>
            ${reply.body}
            <p><a href="${site}${page}">${forms.replies.back}</a></p>
          </main>
          <!--/email_off-->
        </body>
      </html>`,
    status,
  );
}
