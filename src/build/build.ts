import { existsSync, readFileSync, renameSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DiskCache } from '../load/cache.ts';
import { loadSite } from '../load/load.ts';
import { formatProblems, type Problem } from '../load/problems.ts';
import type { Project } from '../load/project.ts';
import { editionsOf, ownPages } from '../model/languages.ts';
import type { Site } from '../model/site.ts';
import { bundleCode, type CodeBundle } from './code/bundle.ts';
import { filesFor } from './code/files-for.ts';
import { Dist } from './dist.ts';
import { keepScripts } from './keep-scripts.ts';
import { writeCards } from './output/cards.ts';
import { brandOf } from './output/drawing/brand.ts';
import type { BuildSettings } from './output/manifest.ts';
import { writeOutput } from './output/write.ts';
import { keepTree } from './pages/mdx/parsed-bodies.ts';
import { sitePages } from './pages/site-pages.ts';
import { writePages } from './pages/write-pages.ts';
import { imageCache, IMAGES_URL } from './pictures/images.ts';
import { inScratch } from './scratch.ts';

export interface BuildOptions {
  /** Says nothing when dist/ is already what the build would write. */
  ifChanged?: boolean;
  now?: Date;
}

/** What `npm install` adds to dist/server. */
const INSTALLED = 'server/node_modules';

/** Puts a whole site into `dist`, and gives the broken links in it. */
async function assemble(
  project: Project,
  site: Site,
  settings: BuildSettings,
  bundling: Promise<CodeBundle>,
  dist: Dist,
): Promise<Problem[]> {
  const compiled = new DiskCache<string>(project, 'compiled');
  const pages = sitePages(project, site, settings, compiled);
  const [links] = await Promise.all([
    writePages(project, site, pages, bundling, dist),
    writeCards(site, settings.SITE_URL, brandOf(project, site), dist),
    bundling.then((code) => Promise.all(filesFor(site, code).map(([path, bytes]) => dist.put(path, bytes)))),
  ]);
  compiled.save();
  for (const [address, json] of pages.assets.dataFiles) await dist.put(`client${address}`, json);
  // A picture is named by its contents.
  for (const name of pages.assets.imageFiles)
    await dist.make(`client${IMAGES_URL}/${name}`, name, () => readFileSync(join(imageCache(project), name)));
  await writeOutput(project, site, settings, dist, links.paths());
  keepScripts(dist);
  return links.problems(site, (path) => dist.files.has(`client${path}`));
}

async function replaceFolder(target: string, source: string): Promise<void> {
  const [incoming, outgoing] = [`${target}.new`, `${target}.old`];
  await Promise.all([incoming, outgoing].map((folder) => rm(folder, { recursive: true, force: true })));
  // A rename cannot cross disks.
  await rename(source, incoming).catch(() => cp(source, incoming, { recursive: true }));
  // In one go, so that no signal is handled while there is no build.
  if (existsSync(join(target, INSTALLED))) renameSync(join(target, INSTALLED), join(incoming, INSTALLED));
  if (existsSync(target)) renameSync(target, outgoing);
  renameSync(incoming, target);
  await rm(outgoing, { recursive: true, force: true });
}

/** Builds into a scratch folder and swaps it in at the end, so that a failure leaves the last good build. */
export async function buildSite(
  project: Project,
  settings: BuildSettings,
  { ifChanged, now }: BuildOptions = {},
): Promise<boolean> {
  // React and Vike read this when they are first imported.
  process.env.NODE_ENV = 'production';
  const bundling = bundleCode();
  // Its failure is met where the bundle is needed.
  bundling.catch(() => undefined);
  const { site, problems } = await loadSite(project, { onParsed: keepTree, now });
  if (problems.length > 0) console.error(formatProblems(problems));
  if (!site) return false;

  if (!ifChanged || !existsSync(project.dist))
    console.log(`Building ${editionsOf(site).flatMap(ownPages).length} pages…`);
  return inScratch(project.cache, async (scratch) => {
    const dist = new Dist(scratch, project.dist);
    const brokenLinks = await assemble(project, site, settings, bundling, dist);
    if (brokenLinks.length > 0) {
      console.error(formatProblems(brokenLinks));
      return false;
    }
    if (!dist.finish() && ifChanged) return true;
    await replaceFolder(project.dist, scratch);
    console.log(`Built into dist/client in ${process.uptime().toFixed(1)} s.`);
    return true;
  });
}
