import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { findChromium, flagsFor } from '../../src/dev/chromium.ts';
import { ownPages } from '../../src/model/languages.ts';
import type { Site } from '../../src/model/site.ts';
import { scratchFolder, siteIn, startServer } from '../harness.ts';
import { percentile, type Figure } from './figure.ts';

const RUNS = Number(process.env.LIGHTHOUSE_RUNS) || 3;
/** Such as /mr,/pricing, to audit only those. */
const ADDRESSES = process.env.LIGHTHOUSE_PAGES?.split(',');
/** The folder of another built checkout, whose home page is measured in turn with ours. */
const AGAINST = process.env.BENCH_AGAINST;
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

/** The home page of each further language, and its prices. */
const translatedPages = ({ translations }: Site): string[] =>
  translations.flatMap((one) =>
    ownPages(one)
      .filter(({ address, blocks }) => address === one.language.home || blocks.includes('PricingPlans'))
      .map(({ address }) => address),
  );

const median = (runs: Result[], read: (run: Result) => number | null | undefined): number =>
  percentile(
    runs.map((run) => read(run) ?? NaN),
    50,
  );
const score = (runs: Result[], id: string): number =>
  Math.round(100 * median(runs, (run) => run.categories[id]?.score));
const metric = (runs: Result[], id: string): number => median(runs, (run) => run.audits[id]?.numericValue);

/** As they crossed the network, headers included. */
function scriptBytes({ audits }: Result): number | undefined {
  const details = audits['resource-summary']?.details;
  if (details?.type !== 'table') return undefined;
  return Number(details.items.find(({ resourceType }) => resourceType === 'script')?.transferSize);
}

function figuresOf(address: string, runs: Result[], others?: Result[]): Figure[] {
  const isHome = address === '/';
  const lowest = Math.min(...['accessibility', 'best-practices', 'seo'].map((id) => score(runs, id)));
  const blocking = metric(runs, 'total-blocking-time');
  const figures: Figure[] = [
    { name: 'performance', value: score(runs, 'performance'), unit: '', atLeast: isHome ? 100 : 99 },
    { name: 'lowest other category', value: lowest, unit: '', atLeast: 100 },
    { name: 'LCP', value: metric(runs, 'largest-contentful-paint') / 1000, unit: 's', under: 1.5 },
    { name: 'CLS', value: metric(runs, 'cumulative-layout-shift'), unit: '', under: 0.01 },
    { name: 'script', value: median(runs, scriptBytes) / 1000, unit: 'kB', under: isHome ? 100 : undefined },
    { name: 'blocking time', value: blocking, unit: 'ms' },
  ];
  if (others) {
    const theirs = metric(others, 'total-blocking-time');
    figures.push(
      { name: `performance of ${AGAINST}`, value: score(others, 'performance'), unit: '' },
      { name: `blocking time of ${AGAINST}`, value: theirs, unit: 'ms' },
      { name: 'blocking time against it', value: blocking && blocking / theirs, unit: '×', under: 0.5 },
    );
  }
  return figures.map((figure) => ({ ...figure, name: `${address} ${figure.name}` }));
}

/** The runs of each URL. They take turns, so that a busy moment slows them alike. */
async function audit(urls: string[], port: number): Promise<Result[][]> {
  const runs = urls.map((): Result[] => []);
  for (let turn = 0; turn < RUNS; turn++) {
    for (const [index, url] of urls.entries()) {
      const run = (await lighthouse(url, { port, logLevel: 'error', disableFullPageScreenshot: true }))?.lhr;
      if (!run || run.runtimeError)
        throw new Error(`Lighthouse failed on ${url}: ${run?.runtimeError?.message}`);
      runs[index]?.push(run);
    }
  }
  return runs;
}

/** Lighthouse's default, a slow phone on slow 4G, against the real server on the current build. */
export async function measure(): Promise<Figure[]> {
  const site = await siteIn();
  const folder = scratchFolder();
  const servers = await Promise.all(
    (AGAINST ? ['.', AGAINST] : ['.']).map((checkout, index) =>
      startServer(checkout, { DATABASE_URL: `file:${folder}/${index}.db` }),
    ),
  );
  const executablePath = findChromium();
  console.log(`  With ${executablePath}.`);
  const args = [...flagsFor(executablePath), '--remote-debugging-port=0'];
  const browser = await chromium.launchPersistentContext(folder, { executablePath, args, viewport: null });
  try {
    const port = parseInt(readFileSync(join(folder, 'DevToolsActivePort'), 'utf8'));
    const figures: Figure[] = [];
    for (const address of ADDRESSES ?? [...kindsOfPage(site), ...translatedPages(site)]) {
      const urls = (address === '/' ? servers : servers.slice(0, 1)).map(({ url }) => url + address);
      const [runs = [], others] = await audit(urls, port);
      console.log(`  Audited ${address}.`);
      figures.push(...figuresOf(address, runs, others));
    }
    return figures;
  } finally {
    await browser.close();
    for (const { child } of servers) child.kill();
  }
}
