import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Site } from '../schema/site.ts';
import { siteModules } from './bundle/modules.ts';
import { sitePlugin } from './bundle/plugin.ts';
import { DiskCache, filesBelow, hashOf } from './cache.ts';
import { imageCache, IMAGES_URL } from './images.ts';
import { loadSite } from './load.ts';
import { inlineScriptHashes, manifestOf, type BuildSettings } from './output/manifest.ts';
import { formatProblems } from './problems.ts';
import { codeRoot, type Project } from './project.ts';

interface PrerenderedFile {
  filePath: string;
  fileContent: string;
}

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

async function savePage({ _prerenderResult }: { _prerenderResult: PrerenderedFile }): Promise<void> {
  await mkdir(dirname(_prerenderResult.filePath), { recursive: true });
  await writeFile(_prerenderResult.filePath, _prerenderResult.fileContent);
}

async function bundle(project: Project, site: Site, settings: BuildSettings, outDir: string): Promise<void> {
  const cache = new DiskCache<string>(project, 'compiled');
  const modules = siteModules(project, site, settings.SITE_URL, cache);
  const plugins = [sitePlugin(project, settings.API_URL ?? '', () => modules)];
  const viteConfig = { root: codeRoot, logLevel: 'warn' as const, plugins, build: { outDir } };
  const { build, prerender } = await import('vike/api');
  await build({ viteConfig });
  cache.save();
  await prerender({ viteConfig, onPagePrerender: savePage });
  for (const name of modules.assets.imageFiles) {
    await cp(join(imageCache(project), name), join(outDir, 'client', IMAGES_URL, name));
  }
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
  const { site, problems } = await loadSite(project);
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
    await bundle(project, site, settings, scratch);
    const scriptHashes = inlineScriptHashes(await readFile(join(scratch, 'client/404.html'), 'utf8'));
    await writeFile(join(scratch, 'manifest.json'), JSON.stringify(manifestOf(site, settings, scriptHashes)));
    await writeFile(join(scratch, 'fingerprint'), stamp);
    await replaceFolder(project.dist, scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  console.log(`Built into dist/client in ${process.uptime().toFixed(1)} s.`);
  return true;
}
