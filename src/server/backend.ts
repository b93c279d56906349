import { Hono } from 'hono';
import type { Manifest } from '../model/manifest.ts';
import { dailyCap } from './advisor/model/daily-cap.ts';
import { advisorRoutes } from './advisor/routes.ts';
import { createApi } from './api/create-api.ts';
import { healthRoutes } from './api/health.ts';
import { startBackups } from './backups/backups.ts';
import { openCounting } from './counting/counting.ts';
import { signingKeyIn } from './desk/access/signing-key.ts';
import { deskApi } from './desk/desk.ts';
import { deskPages } from './desk/pages.ts';
import type { ReadToolFile } from './desk/tool-page.ts';
import { destinations as definitions } from './destinations/index.ts';
import { downloadRoutes, type ReadDownload } from './forms/downloads.ts';
import { enquiryRoutes } from './forms/enquiries.ts';
import { formHistory } from './forms/history.ts';
import { newsletterRoutes } from './forms/newsletter.ts';
import { retryPages } from './forms/retry-pages.ts';
import { anySwitch, openDestinations, type Destination } from './outbox/open.ts';
import { startOutbox } from './outbox/outbox.ts';
import { reportRoutes } from './reports/routes.ts';
import { searchRoutes } from './search/routes.ts';
import { indexOf } from './search/site-index.ts';
import type { Settings } from './settings.ts';
import { databaseAt, emptyLog, type Database } from './store/database.ts';
import { enrol } from './store/deliveries.ts';
import { DatabaseFault } from './store/faults.ts';

/** How soon after a publish its forms are on record. */
const HISTORY_GAP_MS = 1000;

/** What differs between the production server and the dev server. */
export interface Host {
  readDownload: ReadDownload;
  readDeskFile: ReadToolFile;
  makesBackups?: boolean;
  announce?: (text: string) => void;
}

export interface Backend {
  /** Passes on a request that is for neither, and any for /desk while the desk is off. */
  routes: Hono;
  close(): Promise<void>;
}

function whereEnquiriesGo(file: string, destinations: Destination[]): string {
  const onward = destinations.map(({ description }) => `to ${description}`).join(' and ');
  return onward
    ? `Enquiries are stored in ${file}, then sent ${onward}.`
    : `Enquiries are stored in ${file} and sent nowhere else.\nRead them with "npm run leads" or "npx company-site leads". Set ${anySwitch()} to have them delivered.`;
}

/** Pages do not need the database, so only a DATABASE_URL that names the wrong thing stops the start. */
async function checkAtStart(database: Database): Promise<boolean> {
  try {
    await database.checkWrites();
    for (const { name } of definitions) await enrol(database, name);
    return true;
  } catch (error) {
    if (!(error instanceof DatabaseFault) || error.kind === 'foreign') throw error;
    console.error(`${error.message}\nUntil then pages are served, and the forms say that they cannot store.`);
    return false;
  }
}

/** Everything behind /api and /desk, for the production server and the dev server alike. */
export async function openBackend(
  settings: Settings,
  getManifest: () => Manifest,
  { readDownload, readDeskFile, makesBackups, announce = console.log }: Host,
): Promise<Backend> {
  const database = databaseAt(settings.DATABASE_URL, { refuseDamaged: true });
  const history = formHistory(database, getManifest);
  if (await checkAtStart(database)) await history.catchUp();
  const following = setInterval(history.catchUp, HISTORY_GAP_MS).unref();
  const getTimeZone = (): string => getManifest().data.company.timeZone;
  const destinations = openDestinations(settings, getTimeZone, getManifest);
  const stopOutbox = startOutbox(database, destinations);
  announce(whereEnquiriesGo(database.file, destinations));

  // Made at once, so that no visitor waits for it.
  indexOf(getManifest());
  const takeModelCall = dailyCap(
    `${database.file}.model-calls.json`,
    settings.ADVISOR_MODEL_DAILY_CAP,
    getTimeZone,
  );
  const counting = openCounting(database, getManifest, settings);
  const backups = makesBackups ? startBackups(database, settings, getTimeZone) : undefined;
  const groups = [
    enquiryRoutes(database, getManifest, history),
    downloadRoutes(database, getManifest, readDownload),
    newsletterRoutes(database, getManifest),
    advisorRoutes(settings, getManifest, takeModelCall, counting),
    searchRoutes(getManifest, counting),
    counting.routes,
    healthRoutes(database, destinations),
    deskApi({
      store: database,
      settings,
      getManifest,
      getSigningKey: () => signingKeyIn(`${database.file}.desk-key`),
      destinations,
      reports: reportRoutes(database, getManifest, counting),
      backups,
    }),
  ];
  return {
    routes: new Hono()
      .route('/', createApi(settings, getManifest, groups, retryPages(getManifest, history)))
      .route('/', deskPages(database, getManifest, readDeskFile)),
    async close() {
      clearInterval(following);
      await stopOutbox();
      await counting.close();
      await backups?.stop();
      await emptyLog(database).catch((error: Error) => console.error(error.message));
      database.close();
    },
  };
}
