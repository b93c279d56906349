import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { findChromium, flagsFor } from '../../src/dev/chromium.ts';
import { loadSite } from '../../src/load/load.ts';
import { projectAt } from '../../src/load/project.ts';
import type { Site } from '../../src/model/site.ts';
import { percentile, type Figure } from './figure.ts';
import { startServer } from './server.ts';

const RUNS = Number(process.env.LIGHTHOUSE_RUNS) || 3;
const BLOCKS = ['ArticleList', 'PricingPlans', 'ContactForm'];

/** The home page, the longest page of each collection, and a page with each of the heavier blocks. */
function kindsOfPage({ pages }: Site): string[] {
  const inner = pages.filter(({ address }) => address !== '/').sort((a, b) => a.words - b.words);
  const longest = new Map(inner.map(({ collection, address }) => [collection, address]));
  const withBlocks = BLOCKS.flatMap(
    (name) => inner.find(({ blocks }) => blocks.includes(name))?.address ?? [],
  );
  return [...new Set(['/', ...longest.values(), ...withBlocks])];
}

function figuresOf(address: string, runs: Result[]): Figure[] {
  const median = (read: (run: Result) => number | null | undefined): number =>
    percentile(
      runs.map((run) => read(run) ?? NaN),
      50,
    );
  const score = (id: string): number => Math.round(100 * median((run) => run.categories[id]?.score));
  const metric = (id: string): number => median((run) => run.audits[id]?.numericValue);
  const others = Math.min(...['accessibility', 'best-practices', 'seo'].map(score));
  return [
    { name: `${address} performance`, value: score('performance'), unit: '', atLeast: 99 },
    { name: `${address} lowest other category`, value: others, unit: '', atLeast: 100 },
    { name: `${address} LCP`, value: metric('largest-contentful-paint') / 1000, unit: 's', under: 1.5 },
    { name: `${address} blocking time`, value: metric('total-blocking-time'), unit: 'ms' },
    { name: `${address} CLS`, value: metric('cumulative-layout-shift'), unit: '', under: 0.01 },
  ];
}

async function audit(url: string, addresses: string[], profile: string): Promise<Figure[]> {
  const executablePath = findChromium();
  console.log(`  With ${executablePath}.`);
  const args = [...flagsFor(executablePath), '--remote-debugging-port=0'];
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath,
    args,
    viewport: null,
  });
  try {
    const port = parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
    const figures: Figure[] = [];
    for (const address of addresses) {
      const runs: Result[] = [];
      while (runs.length < RUNS) {
        const run = (
          await lighthouse(url + address, { port, logLevel: 'error', disableFullPageScreenshot: true })
        )?.lhr;
        if (!run || run.runtimeError)
          throw new Error(`Lighthouse failed on ${address}: ${run?.runtimeError?.message}`);
        runs.push(run);
      }
      const measured = figuresOf(address, runs);
      console.log(
        `  Audited ${address}: ${measured.map(({ value }) => Number(value.toFixed(2))).join(', ')}`,
      );
      figures.push(...measured);
    }
    return figures;
  } finally {
    await browser.close();
  }
}

/** Lighthouse's default, a slow phone on slow 4G, against the real server on the current build. */
export async function measure(): Promise<Figure[]> {
  const { site } = await loadSite(projectAt());
  if (!site) throw new Error('The content has errors. Run npm run check.');
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const { server, url } = await startServer(`file:${join(folder, 'site.db')}`);
  try {
    return await audit(url, kindsOfPage(site), join(folder, 'profile'));
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
}
