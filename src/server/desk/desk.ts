import { Hono } from 'hono';
import type { Overview } from '../../model/desk/overview.ts';
import type { Manifest } from '../../model/manifest.ts';
import { refuse } from '../api/errors.ts';
import type { Backups } from '../backups/backups.ts';
import { deliveryHealth } from '../outbox/health.ts';
import type { Destination } from '../outbox/open.ts';
import type { Settings } from '../settings.ts';
import { makeAllDue } from '../store/deliveries.ts';
import type { Store } from '../store/sql.ts';
import { limitAttempts } from './access/attempts.ts';
import type { Auth } from './access/auth.ts';
import { keepPrivate, ownersOnly, ownOriginOnly, signedInOnly } from './access/guards.ts';
import { isDeskOn } from './access/people.ts';
import { accountRoutes, doorRoutes } from './access/routes.ts';
import { publicApiUrl } from '../own-address.ts';
import { erasingRoutes } from './erasing.ts';
import { viewCounts } from './inbox/counts.ts';
import type { Outlook } from './inbox/lines.ts';
import { inboxRoutes } from './inbox/routes.ts';
import { promiseOf } from './promise.ts';
import { subscriberRoutes } from './subscribers.ts';

interface Parts {
  store: Store;
  settings: Settings;
  getManifest: () => Manifest;
  getSigningKey: () => string;
  destinations: Destination[];
  reports: Hono;
  backups?: Backups;
}

function upkeepRoutes({ store, destinations, backups }: Parts, getOutlook: () => Outlook): Hono {
  const overview = async (): Promise<Overview> => ({
    counts: await viewCounts(store, getOutlook()),
    deliveries: await deliveryHealth(store, destinations),
    backups: backups?.health(),
  });
  return new Hono()
    .get('/overview', async (c) => c.json(await overview()))
    .post('/retry', async (c) => {
      for (const { name } of destinations) await makeAllDue(store, name);
      return c.json({});
    })
    .post('/backup', async (c) => {
      await (backups ?? refuse(409, 'This server makes no backups.')).backUpNow();
      return c.json(await overview());
    });
}

/** The routes under /api/desk. Each guard covers all that follows it, so a route added at the end is an owner's. */
export function deskApi(parts: Parts): Hono {
  const { store, settings, getManifest, getSigningKey, destinations, reports } = parts;
  let auth: Auth | undefined;
  // A server whose desk nobody opens does not spend the library's memory.
  async function getAuth(): Promise<Auth> {
    const { createAuth } = await import('./access/auth.ts');
    return (auth ??= createAuth(store, getSigningKey()));
  }
  const access = { store, getAuth, attempt: limitAttempts(), trustedProxies: settings.TRUST_PROXY };
  const getOutlook = (): Outlook => ({
    timeZone: getManifest().data.company.timeZone,
    overdueBefore: Date.now() - promiseOf(getManifest()).ms,
    destinations: destinations.map(({ name }) => name),
  });
  const places = destinations.map(({ copiesIn }) => copiesIn);
  const noSuchRoute = (): never => refuse(404, 'There is no such API route.');

  const guarded = new Hono()
    .use(async (c, next) => {
      keepPrivate(c);
      return (await isDeskOn(store)) ? next() : noSuchRoute();
    })
    .use(ownOriginOnly)
    .route('/', doorRoutes(access))
    .use(signedInOnly(getAuth))
    .route('/', accountRoutes(access))
    .use(ownersOnly)
    .route('/', inboxRoutes(store, getOutlook))
    .route(
      '/',
      subscriberRoutes(store, getManifest, () => publicApiUrl(settings, getManifest())),
    )
    .route('/', erasingRoutes(store, getManifest, places))
    .route('/', upkeepRoutes(parts, getOutlook))
    .route('/', reports);
  return new Hono().route('/api/desk', guarded);
}
