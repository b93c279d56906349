import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';
import { createDevMiddleware, renderPage } from 'vike/server';
import type { ViteDevServer } from 'vite';
import { NOT_FOUND_ADDRESS } from '../pipeline/addresses.ts';
import { sitePlugin } from '../pipeline/bundle/plugin.ts';
import { imageCache, IMAGES_URL } from '../pipeline/images.ts';
import { codeRoot, type Project } from '../pipeline/project.ts';
import { redirectLocation, resolveAddress } from '../server/addresses.ts';
import { openBackend } from '../server/backend.ts';
import { listen } from '../server/listen.ts';
import type { Settings } from '../server/settings.ts';
import { Preview } from './preview.ts';
import { reloadOnChange } from './reload.ts';

/** Vite's client is on the page, so the next save reloads it. */
const problemsPage = (report: string) =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" /><meta name="color-scheme" content="light dark" /><title>
        The content has a problem
      </title>
      <script type="module" src="/@vite/client"></script>
      <main style="max-width: 70rem; margin: 3rem auto; padding: 0 1rem; font-family: system-ui">
        <h1>The content has a problem</h1>
        <p>Mend it and save the file. This page then reloads by itself.</p>
        <pre style="white-space: pre-wrap; line-height: 1.5">${report}</pre>
      </main>
    </html>`;

/** True when Vite answered the request itself. */
function offerToVite(vite: ViteDevServer, { incoming, outgoing }: HttpBindings): Promise<boolean> {
  return new Promise((resolve) => {
    outgoing.once('close', () => resolve(true));
    vite.middlewares(incoming, outgoing, () => resolve(false));
  });
}

async function servePage(c: Context, preview: Preview): Promise<Response> {
  if (preview.report || !preview.good) return c.html(problemsPage(preview.report ?? ''), 500);
  const { pathname, search } = new URL(c.req.url);
  const found = resolveAddress(pathname, preview.good.manifest);
  // Not 301: a browser would remember it after the writer has changed their mind.
  if (found.kind === 'redirect') return c.redirect(redirectLocation(found.to, search), 302);
  const { httpResponse } = await renderPage({
    urlOriginal: found.kind === 'page' ? found.address : NOT_FOUND_ADDRESS,
  });
  return c.html(httpResponse.body, found.kind === 'page' ? (httpResponse.statusCode as 200 | 500) : 404);
}

/** The live preview: pages through Vite and Vike, beside the real API. */
export async function startDevServer(project: Project, settings: Settings): Promise<void> {
  const preview = new Preview(project, settings);
  await preview.refresh();
  const backend = await openBackend(settings, () => preview.current().manifest);

  const app = new Hono()
    .route('/', backend.api)
    .get(`${IMAGES_URL}/:name{[\\w-]+\\.\\w+}`, async (c) => {
      const name = c.req.param('name');
      const bytes = await readFile(join(imageCache(project), name)).catch(() => undefined);
      return bytes ? c.body(bytes, 200, { 'Content-Type': getMimeType(name) ?? '' }) : c.notFound();
    })
    .get('*', async (c) =>
      (await offerToVite(await vite, c.env as HttpBindings)) ? RESPONSE_ALREADY_SENT : servePage(c, preview),
    );

  const { server, url } = await listen(app, settings);
  const vite = createDevMiddleware({
    root: codeRoot,
    viteConfig: {
      cacheDir: join(project.cache, 'vite'),
      plugins: [sitePlugin(project, '', () => preview.current().modules)],
      server: {
        hmr: { server },
        watch: { ignored: ['**/.cache/**', '**/dist*/**', `${project.root}/data/**`] },
      },
    },
  }).then(({ viteServer }) => viteServer);
  reloadOnChange(await vite, join(project.root, 'content'), preview);
  console.log(`The preview is running at ${url}`);
}
