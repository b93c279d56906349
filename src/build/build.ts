import { existsSync, renameSync, statSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from '../model/site.ts';
import { keepTree } from './bundle/parsed-bodies.ts';
import { renderPages } from './bundle/render.ts';
import { hashOfInputs, isBuiltFrom, markBuilt } from './fingerprint.ts';
import { loadSite } from '../load/load.ts';
import { prepareCards } from './output/cards.ts';
import { keepScripts } from './output/keep-scripts.ts';
import type { BuildSettings } from './output/manifest.ts';
import { RenderedLinks } from './output/rendered-links.ts';
import { writeOutput } from './output/write.ts';
import { formatProblems, type Problem } from '../load/problems.ts';
import { codeRoot, type Project } from '../load/project.ts';
import { inScratch, sweep } from './scratch.ts';
import { bundleServer } from './server-bundle.ts';

export interface BuildOptions {
  /** Leaves dist/ alone when it was built from the same code, content and settings. */
  ifChanged?: boolean;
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
  const [copyCards, files] = await Promise.all([
    prepareCards(project, site, settings.SITE_URL),
    renderPages(project, site, settings, outDir, (address, html) => links.add(address, html)),
  ]);
  await Promise.all([
    copyCards(client),
    writeOutput(project, site, settings, outDir, links.paths()),
    keepScripts(project.dist, outDir, { addresses: site.pages.map(({ address }) => address), files }),
  ]);
  await rm(join(outDir, 'server'), { recursive: true, force: true });
  await bundleServer(join(outDir, 'server'));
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
  // In one go, so that no signal is handled while there is no build.
  if (existsSync(target)) renameSync(target, outgoing);
  renameSync(incoming, target);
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

  // Inside the code's folder, where the server bundle can find its packages.
  const scratchHome = join(codeRoot, '.cache');
  [project.cache, scratchHome].forEach(sweep);
  const inputs = hashOfInputs(project, site, settings);
  if (options.ifChanged && isBuiltFrom(project.dist, inputs)) return true;

  console.log(`Building ${site.pages.length} pages…`);
  return inScratch(scratchHome, async (scratch) => {
    const brokenLinks = await assemble(project, site, settings, scratch);
    if (brokenLinks.length > 0) {
      console.error(formatProblems(brokenLinks));
      return false;
    }
    markBuilt(scratch, inputs);
    await replaceFolder(project.dist, scratch);
    console.log(`Built into dist/client in ${process.uptime().toFixed(1)} s.`);
    return true;
  });
}
