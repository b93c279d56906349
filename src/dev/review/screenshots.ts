import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import type { Project } from '../../load/project.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { parseSettings } from '../../server/settings.ts';
import { findChromium, flagsFor } from '../chromium.ts';
import { startDevServer } from '../server.ts';

const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };

/** No address starts with an underscore or has a full stop, so no two names can clash. */
const nameOf = (address: string): string => address.slice(1).replaceAll('/', '.') || '_home';

/** Pictures further down would otherwise wait for a scroll that never comes. */
async function loadPictures(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const pictures = [...document.images].map((image) => Object.assign(image, { loading: 'eager' }));
    await Promise.allSettled([document.fonts.ready, ...pictures.map((image) => image.decode())]);
  });
}

/** Takes them from the preview, which has the drafts. */
export async function takeScreenshots(project: Project, addresses: string[], folder: string): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new OperatorError('No browser was found. Install Chrome or Chromium, or set CHROMIUM_PATH.');
  // None of the real settings, so that this preview holds no enquiry and delivers none.
  const settings = parseSettings({
    PORT: '0',
    DATABASE_URL: `file:${join(project.cache, 'screenshots.db')}`,
  });
  const server = await startDevServer(project, settings, () => {});
  const browser = await chromium.launch({ executablePath, args: flagsFor(executablePath) });
  try {
    const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    for (const address of addresses) {
      const response = await page.goto(address);
      if (!response?.ok()) throw new OperatorError(`The preview has no page at ${address}.`);
      await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
      for (const [screen, size] of Object.entries(SCREENS)) {
        await page.setViewportSize(size);
        await loadPictures(page);
        await page.screenshot({ path: join(folder, `${nameOf(address)}.${screen}.png`), fullPage: true });
      }
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
