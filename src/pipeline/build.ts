import { existsSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from '../schema/site.ts';
import { keepTree } from './bundle/parsed-bodies.ts';
import { renderPages } from './bundle/render.ts';
import { filesBelow, hashOf } from './cache.ts';
import { loadSite } from './load.ts';
import { prepareCards } from './output/cards.ts';
import type { BuildSettings } from './output/manifest.ts';
import { RenderedLinks } from './output/rendered-links.ts';
import { writeOutput } from './output/write.ts';
import { formatProblems, type Problem } from './problems.ts';
import { codeRoot, type Project } from './project.ts';

export interface BuildOptions {
  /** Leaves dist/ alone when it was built from the same code, content and settings. */
  ifChanged?: boolean;
}

/** The Site is part of it because a scheduled article appears with no change to any file. */
function fingerprint(project: Project, site: Site, { SITE_URL, API_URL }: BuildSettings): string {
  const files = [
    ...['package.json', 'vite.config.ts'].map((file) => join(codeRoot, file)),
    ...[join(codeRoot, 'src'), join(project.root, 'content'), join(project.root, 'public')].flatMap(
      filesBelow,
    ),
  ];
  const contents = files.flatMap((file) => [file, readFileSync(file)]);
  return hashOf(JSON.stringify([SITE_URL, API_URL, site.pages.map(({ address }) => address)]), ...contents);
}

/** Builds a whole site into `outDir`, and gives the broken links in it. */
async function assemble(
  project: Project,
  site: Site,
  settings: BuildSettings,
  outDir: string,
): Promise<Problem[]> {
  const client = join(outDir, 'client');
  const links = new RenderedLinks();
  const [copyCards] = await Promise.all([
    prepareCards(project, site, settings.SITE_URL),
    renderPages(project, site, settings, outDir, (address, html) => links.add(address, html)),
  ]);
  await Promise.all([copyCards(client), writeOutput(project, site, settings, outDir, links.paths())]);
  return links.problems(
    site,
    (path) => statSync(join(client, path), { throwIfNoEntry: false })?.isFile() ?? false,
  );
}

async function replaceFolder(target: string, source: string): Promise<void> {
  const [incoming, outgoing] = [`${target}.new`, `${target}.old`];
  await Promise.all([incoming, outgoing].map((folder) => rm(folder, { recursive: true, force: true })));
  // A rename cannot cross disks.
  await rename(source, incoming).catch(() => cp(source, incoming, { recursive: true }));
  if (existsSync(target)) await rename(target, outgoing);
  await rename(incoming, target);
  await rm(outgoing, { recursive: true, force: true });
}

/** Builds into a scratch folder and swaps it in at the end, so that a failure leaves the last good build. */
export async function buildSite(
  project: Project,
  settings: BuildSettings,
  options: BuildOptions = {},
): Promise<boolean> {
  // React reads this when it is first imported, which is before Vite would set it.
  process.env.NODE_ENV = 'production';
  const { site, problems } = await loadSite(project, { onParsed: keepTree });
  if (problems.length > 0) console.error(formatProblems(problems));
  if (!site) return false;

  const stamp = fingerprint(project, site, settings);
  const stampOfLastBuild = await readFile(join(project.dist, 'fingerprint'), 'utf8').catch(() => undefined);
  if (options.ifChanged && stamp === stampOfLastBuild) return true;

  console.log(`Building ${site.pages.length} pages…`);
  // Inside the code's folder, where the server bundle can find its packages.
  const scratch = join(codeRoot, '.cache', `build-${process.pid}`);
  try {
    await mkdir(scratch, { recursive: true });
    const brokenLinks = await assemble(project, site, settings, scratch);
    if (brokenLinks.length > 0) {
      console.error(formatProblems(brokenLinks));
      return false;
    }
    await writeFile(join(scratch, 'fingerprint'), stamp);
    await replaceFolder(project.dist, scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  console.log(`Built into dist/client in ${process.uptime().toFixed(1)} s.`);
  return true;
}
