import type { Page } from '@playwright/test';

export const SCRIPTS = '**/*.js';
/** What a menu, a dialog or a long list fetches when it is first wanted. */
export const LATER_DATA = '**/site-data/*.json';

/** Holds matching requests until the returned function is called. */
export async function hold(page: Page, pattern: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** From now on no chunk can be fetched, as after a deploy or with no signal. */
export const breakScripts = (page: Page) => page.route(SCRIPTS, (route) => route.abort());

/** Until the next full load no chunk is found, as on a host that keeps no earlier scripts after a publish. */
export async function removeScripts(page: Page) {
  let isStale = true;
  page.on('request', (request) => request.isNavigationRequest() && (isStale = false));
  await page.route(SCRIPTS, (route) =>
    isStale && route.request().resourceType() === 'script'
      ? route.fulfill({ status: 404 })
      : route.continue(),
  );
}

/** Swaps the script of an island for one that throws "Out of ink". */
export const breakIsland = (page: Page, name: string) =>
  page.route(/\.(js|island\.tsx)$/, async (route) => {
    const response = await route.fetch();
    const isIsland = new RegExp(`export( const |\\{\\w+ as )${name}\\b`).test(await response.text());
    const body = `export function ${name}() { throw new Error('Out of ink'); }`;
    await route.fulfill(isIsland ? { contentType: 'text/javascript', body } : { response });
  });
