import { chromium } from '@playwright/test';
import { findChromium, flagsFor } from '../../src/dev/chromium.ts';
import { industries } from '../../src/model/collections/industry.ts';
import { pagesOf } from '../../src/model/collections/pages-of.ts';
import { scratchFolder, siteIn, startServer } from '../harness.ts';
import type { Figure } from './figure.ts';

const viewport = { width: 390, height: 844 };

/** How far a visitor scrolls on the home page. It depends on the writing, so it is measured and not tested. */
export async function measure(): Promise<Figure[]> {
  const trades = pagesOf(await siteIn(), industries).map(({ address }) => address);
  const server = await startServer('.', { DATABASE_URL: `file:${scratchFolder()}/site.db` });
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath, args: flagsFor(executablePath) });
  try {
    const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true });
    await page.goto(server.url, { waitUntil: 'networkidle' });
    const { height, lastTrade } = await page.evaluate((addresses) => {
      const bottoms = addresses.map(
        (address) =>
          document.querySelector(`main a[href="${address}"]`)?.getBoundingClientRect().bottom ?? Infinity,
      );
      return { height: document.documentElement.scrollHeight, lastTrade: Math.max(0, ...bottoms) };
    }, trades);
    return [
      { name: 'Height of the home page', value: height, unit: 'px', under: 15_000 },
      { name: 'Screens to the last link to a trade', value: lastTrade / viewport.height, unit: '', under: 2 },
    ];
  } finally {
    await browser.close();
    server.child.kill();
  }
}
