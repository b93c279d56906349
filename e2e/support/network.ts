import type { Page } from '@playwright/test';

/** Holds matching requests until the returned function is called. */
export async function holdRequests(page: Page, pattern: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** From now on no chunk can be fetched, as after a deploy or with no signal. */
export const breakScripts = (page: Page) => page.route('**/*.js', (route) => route.abort());

/** Until the next full load no chunk is found, as on a host that keeps no earlier scripts after a publish. */
export async function removeScripts(page: Page) {
  let isStale = true;
  page.on('request', (request) => request.isNavigationRequest() && (isStale = false));
  await page.route('**/*.js', (route) =>
    isStale && route.request().resourceType() === 'script'
      ? route.fulfill({ status: 404 })
      : route.continue(),
  );
}
