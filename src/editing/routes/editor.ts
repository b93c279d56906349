import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { iconShape } from '../../build/pictures/icons.ts';
import { imageCache, IMAGES_URL } from '../../build/pictures/images.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { TOO_LARGE_TO_UPLOAD, UPLOAD_BYTES } from '../../common/upload-limit.ts';
import { iconNames } from '../../load/icons.ts';
import type { Project } from '../../load/project.ts';
import { TOOLS, type EditorSite } from '../../model/desk/people.ts';
import { publicFailure, refuse } from '../../server/api/errors.ts';
import { keepPrivate, ownOriginOnly } from '../../server/desk/access/guards.ts';
import { serveTool, toolPage } from '../../server/desk/tool-page.ts';
import { definitions } from '../catalog.ts';
import { toolFiles } from '../tool-files.ts';
import { fileRoutes } from './files.ts';
import { sendInert } from './inert.ts';
import type { InChange, Parts } from './parts.ts';
import { previewRoutes } from './preview.ts';
import { publishingRoutes } from './publishing.ts';
import { translationRoutes } from './translations.ts';

const MOST_ICONS = 48;

/** How the editor is run: on one machine's working tree, or for a team. */
export interface Host extends Parts {
  project: Project;
  /** Whoever it lets past has a `person`. */
  access: Hono<InChange>;
  /** The content that gives the editor its name and colour. */
  mainSource(): Promise<Project['source']>;
  site: Pick<EditorSite, 'url' | 'isTeam'>;
}

export const limitBody = (maxSize: number, message: string): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: () => refuse(413, message) });

function findIcons(words: string): Promise<object[]> {
  const wanted = words.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const names = [...iconNames()].filter((name) => wanted.every((word) => name.includes(word)));
  const shortest = wanted.length > 0 ? names.sort((a, b) => a.length - b.length) : names;
  return Promise.all(
    shortest.slice(0, MOST_ICONS).map(async (name) => ({ name, shape: await iconShape(name) })),
  );
}

function api(host: Host): Hono<InChange> {
  const inChange = new Hono<InChange>()
    .use((c, next) => {
      c.set('workspace', host.changes.open(c.req.param('change') ?? ''));
      return next();
    })
    .route('/', fileRoutes(host))
    .route('/', previewRoutes(host))
    .route('/', translationRoutes(host))
    .route('/', publishingRoutes(host));
  return (
    new Hono<InChange>()
      .onError((error, c) => {
        const told =
          error instanceof OperatorError ? new HTTPException(400, { message: error.message }) : error;
        const { message, status } = publicFailure(told, c);
        return c.json({ error: { message } }, status);
      })
      .use((c, next) => (keepPrivate(c), next()), ownOriginOnly)
      .route('/', host.access)
      // An upload comes as base64, which is a third longer.
      .use(limitBody(UPLOAD_BYTES * 1.34, TOO_LARGE_TO_UPLOAD))
      .get('/definitions', (c) => c.json(definitions()))
      .get('/icons', async (c) => c.json(await findIcons(c.req.query('q') ?? '')))
      .get('/changes', async (c) => c.json(await host.changes.list()))
      .route('/changes/:change', inChange)
      .all('*', () => refuse(404, 'There is no such API route.'))
  );
}

/** Everything under /_edit, and the pictures of its previews. */
export function editorRoutes(host: Host): Hono {
  const { project, reader } = host;
  const tool = TOOLS.editor;
  const readToolFile = toolFiles(project, tool.name);
  async function page(): Promise<Awaited<ReturnType<typeof toolPage>>> {
    // It opens while site.yaml is invalid too, to mend it.
    const { company } = (await reader.survey(await host.mainSource())).valid;
    const name = company?.shortName ?? company?.name ?? 'Site';
    return toolPage({ tool, name, timeZone: company?.timeZone ?? 'UTC', ...host.site }, company?.colour);
  }
  return new Hono()
    .route(tool.api, api(host))
    .get(`${tool.path}/*`, (c) => serveTool(c, tool, readToolFile, page))
    .get(`${IMAGES_URL}/:name{[\\w-]+\\.\\w+}`, async (c) => {
      const name = c.req.param('name');
      const bytes = await readFile(join(imageCache(project), name)).catch(() => undefined);
      if (!bytes) return c.notFound();
      // Its name is a hash of its contents.
      c.header('Cache-Control', 'private, max-age=86400');
      return sendInert(c, name, bytes);
    });
}
