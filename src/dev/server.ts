import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import { createDevMiddleware } from 'vike/server';
import { normalizePath, type ViteDevServer } from 'vite';
import { NOT_FOUND_ADDRESS } from '../model/addresses.ts';
import { BROWSER_ENTRY, optionalSheets } from '../build/code/plugin.ts';
import { render } from '../build/pages/render.ts';
import { pageFileAddress } from '../common/page-file.ts';
import { localEditor } from '../editing/local.ts';
import { toolFiles } from '../editing/tool-files.ts';
import { codeRoot, enterCodeRoot, type Project } from '../load/project.ts';
import { editionAt } from '../model/languages.ts';
import { redirectLocation, resolveAddress } from '../model/resolve-address.ts';
import type { ClientAssets, PageData } from '../model/page-data.ts';
import { openBackend, type Backend } from '../server/backend.ts';
import { listen, type Listener } from '../server/listen.ts';
import type { Settings } from '../server/settings.ts';
import { databaseFile } from '../server/store/database.ts';
import { generatedFiles } from './generated-files.ts';
import { previewOf, type Preview } from './preview.ts';
import { problemsPage } from './problems-page.ts';
import { reloadOnChange } from './reload.ts';

const ASSETS = {
  styles: { href: '/src/web/ui/styles.css?direct' },
  optional: Object.fromEntries(
    optionalSheets(codeRoot).map(([name, href]) => [name, { styles: { href: `${href}?direct` }, fonts: [] }]),
  ),
  fonts: { common: [], rupee: [] },
  scripts: [BROWSER_ENTRY],
  islands: {},
};

async function startVite(project: Project, server: Server): Promise<ViteDevServer> {
  const written = [project.cache, project.dist, join(project.root, 'data'), join(codeRoot, '.cache')];
  const { viteServer } = await createDevMiddleware({
    root: codeRoot,
    viteConfig: {
      clearScreen: false,
      cacheDir: join(project.cache, 'vite'),
      publicDir: join(project.root, 'public'),
      server: {
        hmr: { server },
        watch: { ignored: written.map((folder) => `${normalizePath(folder)}/**`) },
        // Vite would serve any file of the checkout, and the enquiries are among them.
        fs: {
          deny: [
            '.env*',
            '**/.git/**',
            '*.{crt,pem,db,db-*,sqlite*}',
            `${normalizePath(project.root)}/data/**`,
          ],
        },
      },
    },
  });
  return viteServer;
}

/** True when Vite answered the request itself. */
function offerToVite(vite: ViteDevServer, { incoming, outgoing }: HttpBindings): Promise<boolean> {
  return new Promise((resolve) => {
    outgoing.once('close', () => resolve(true));
    vite.middlewares(incoming, outgoing, () => resolve(false));
  });
}

async function serve(c: Context, preview: Preview, vite: ViteDevServer): Promise<Response> {
  const { pathname, search } = new URL(c.req.url);
  const { good } = preview;
  const notFound = (good ? editionAt(pathname, good.site).language.prefix : '') + NOT_FOUND_ADDRESS;
  const addresses = [...(good?.pages.keys() ?? [])].filter((address) => address !== notFound);
  const fetched = addresses.find((address) => pageFileAddress(address) === pathname);
  const found = good && resolveAddress(pathname, { addresses, redirects: good.manifest.redirects });
  // Pages come first, or a file of the checkout could hide one of the same name.
  if (found?.kind !== 'page' && (await offerToVite(vite, c.env as HttpBindings)))
    return RESPONSE_ALREADY_SENT;
  if (!found || preview.report) return c.html(problemsPage(preview.report ?? ''), 500);
  // Not 301: a browser would remember it after the writer has changed their mind.
  if (found.kind === 'redirect') return c.redirect(redirectLocation(found.to, search), 302);

  const address = found.kind === 'page' ? found.address : fetched;
  const page = (await good.pages.get(address ?? notFound)?.()) as PageData;
  const { html, pageFile } = await render({ page, frame: await good.frameOf(page), assets: ASSETS });
  return fetched ? c.json(pageFile) : c.html(html, address ? 200 : 404);
}

/** The live preview: pages through Vite and Vike, beside the real API. */
export async function startDevServer(
  project: Project,
  settings: Settings,
  announce?: (text: string) => void,
): Promise<Omit<Listener, 'server'>> {
  const backendSettings = { ...settings, DATABASE_URL: `file:${databaseFile(settings.DATABASE_URL)}` };
  enterCodeRoot();
  const preview = previewOf(project, { ...settings, API_URL: undefined });
  await preview.refresh();
  // The API is made from the content, so it waits until that has been valid once.
  let backend: Promise<Backend> | undefined;
  function openApi(): Promise<Backend> | undefined {
    const { good } = preview;
    if (!good) return undefined;
    return (backend ??= openBackend(backendSettings, () => (preview.good ?? good).manifest, {
      readDownload: ({ download = '' }) => readFile(join(project.root, download)).catch(() => undefined),
      readDeskFile: toolFiles(project, 'desk'),
      announce,
    }));
  }
  await openApi();

  const editor = localEditor(project, settings, (): Promise<ClientAssets> => starting.then(() => ASSETS));
  const app = new Hono()
    .route('/', editor.routes)
    .all('/api/*', async (c) => {
      const opened = await openApi();
      return opened?.routes.fetch(c.req.raw, c.env) ?? c.json({ error: { message: preview.report } }, 503);
    })
    .get('/desk/*', async (c, next) => {
      const reply = await (await openApi())?.routes.fetch(c.req.raw, c.env);
      return reply?.ok ? reply : next();
    })
    .get('*', generatedFiles(project, preview, settings.SITE_URL))
    .get('*', async (c): Promise<Response> => serve(c, preview, await starting));

  const listener = await listen(app, settings);
  const starting: Promise<ViteDevServer> = startVite(project, listener.server);
  const vite = await starting;
  reloadOnChange(vite, project, preview, editor.isTyping);
  return {
    url: listener.url,
    async close() {
      await vite.close();
      await listener.close();
      await (await backend)?.close();
    },
  };
}
