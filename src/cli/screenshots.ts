import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { changedPages } from '../dev/review/changed-pages.ts';
import { takeScreenshots } from '../dev/review/screenshots.ts';
import { asSummary } from '../dev/review/summary.ts';
import { findBase, UsageError } from '../load/git.ts';
import { loadSite } from '../load/load.ts';
import { formatProblems } from '../load/problems.ts';
import { projectAt, type Project } from '../load/project.ts';
import { editionAt } from '../model/languages.ts';
import type { Site } from '../model/site.ts';
import { readArguments } from '../server/arguments.ts';
import { OperatorError } from '../common/operator-error.ts';
import { everyPage } from '../model/views/indexes.ts';

const USAGE = 'Usage: npm run screenshots -- [--base <branch>] [/address ...]';
/** Renaming the company changes every page. */
const MOST_PAGES = 20;

async function listChanges(project: Project, site: Site, askedBase: string | undefined): Promise<string[]> {
  const { GITHUB_BASE_REF, GITHUB_STEP_SUMMARY } = process.env;
  const base = findBase(project.root, askedBase, GITHUB_BASE_REF);
  if (typeof base === 'string') throw new UsageError(`Cannot tell what changed: ${base}. Name the pages.`);
  const { pages, removed } = await changedPages(project, site, base);
  const notes = pages.length > MOST_PAGES ? [`Only the first ${MOST_PAGES} have screenshots.`] : [];

  const lines = pages.map(({ address, status, reason }) => `${address} (${status}): ${reason}`);
  const report = [...lines, ...removed.map((file) => `Removed: ${file}`), ...notes].join('\n');
  console.log(report || `No page differs from ${base.name}.`);
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, asSummary(pages, removed, notes));
  return pages.slice(0, MOST_PAGES).map(({ address }) => address);
}

async function photograph(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(USAGE, {
    args,
    allowPositionals: true,
    options: { base: { type: 'string' } },
  });
  const project = projectAt();
  const { site, problems } = await loadSite(project, { preview: true });
  if (!site) throw new OperatorError(formatProblems(problems));
  const unknown = positionals.find(
    (asked) => !everyPage(editionAt(asked, site)).some(({ address }) => address === asked),
  );
  if (unknown) throw new UsageError(`There is no page at ${unknown}.`);

  const addresses = positionals.length > 0 ? positionals : await listChanges(project, site, values.base);
  const folder = join(project.root, 'screenshots');
  rmSync(folder, { recursive: true, force: true });
  if (addresses.length > 0) {
    await takeScreenshots(project, addresses, folder);
    console.log('The phone and desktop pictures are in screenshots/.');
  }
  process.exit(0);
}

export const run = (args: string[]): Promise<void> =>
  photograph(args).catch((error: unknown) => {
    throw error instanceof UsageError ? new OperatorError(`${error.message}\n\n${USAGE}`) : error;
  });
