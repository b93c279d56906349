import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { fill } from '../../common/fill.ts';
import type { Manifest } from '../../model/manifest.ts';
import { asAsked } from '../in-language.ts';
import type { Settings } from '../settings.ts';
import { publicFailure, refuse, type ErrorPage } from './errors.ts';
import { rateLimit } from './rate-limit.ts';

/** Holds the longest valid enquiry in Marathi, which a form sends as nine bytes a letter. */
const BODY_LIMIT_BYTES = 256 * 1024;

/** Puts groups of routes, each with its full /api/… paths, behind the rules that they all share. */
export function createApi(
  settings: Settings,
  getManifest: () => Manifest,
  groups: Hono[],
  errorPage: ErrorPage,
): Hono {
  const wordsFor = (c: Context) => asAsked(c, getManifest()).data.forms.replies;
  const api = new Hono().onError(async (error, c) => {
    const failure = publicFailure(error, c, wordsFor(c).ourFault);
    const { message, status, cause } = failure;
    // In a header, so that the body is the same for every failure.
    if (typeof cause === 'string') c.header('Invalid-Field', cause);
    return (await errorPage(c, failure)) ?? c.json({ error: { message } }, status);
  });
  const allowOrigin = cors({
    origin: settings.ALLOWED_ORIGINS,
    allowMethods: ['GET', 'POST'],
    allowHeaders: ['Content-Type'],
    exposeHeaders: ['Retry-After', 'Invalid-Field'],
    maxAge: 7200,
  });
  const limitBody = bodyLimit({
    maxSize: BODY_LIMIT_BYTES,
    onError: (c) => refuse(413, fill(wordsFor(c).tooLarge, { limit: BODY_LIMIT_BYTES / 1024 })),
  });
  // Those two turn the reply and the request into web streams, so a request that needs neither passes them by.
  api.use(
    '/api/*',
    (c, next) => {
      c.header('Cache-Control', 'no-store');
      // No other origin may use the desk, however it is listed.
      if (c.req.path.startsWith('/api/desk/')) return next();
      if (c.req.method === 'OPTIONS' || settings.ALLOWED_ORIGINS.includes(c.req.header('Origin') ?? ''))
        return allowOrigin(c, next);
      c.header('Vary', 'Origin');
      return next();
    },
    (c, next) => {
      const isKnownToFit =
        Number(c.req.header('Content-Length')) <= BODY_LIMIT_BYTES && !c.req.header('Transfer-Encoding');
      return isKnownToFit ? next() : limitBody(c, next);
    },
    rateLimit(settings, (c) => refuse(429, wordsFor(c).tooMany)),
  );
  for (const group of groups) api.route('/', group);

  return api.all('/api/*', (c) => {
    const isAsked = (path: string): boolean => RegExp(`^${path.replace(/:\w+/g, '[^/]+')}$`).test(c.req.path);
    const methods = api.routes.filter(({ path, method }) => method !== 'ALL' && isAsked(path));
    if (methods.length === 0) return refuse(404, 'There is no such API route.');
    const allowed = [...new Set(methods.map(({ method }) => method))].join(', ');
    c.header('Allow', allowed);
    return refuse(405, `This route takes ${allowed}.`);
  });
}
