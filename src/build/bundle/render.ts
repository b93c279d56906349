import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Site } from '../../model/site.ts';
import { DiskCache } from '../../load/cache.ts';
import { imageCache, IMAGES_URL } from '../pictures/images.ts';
import type { BuildSettings } from '../output/manifest.ts';
import { createProgress } from '../progress.ts';
import { codeRoot, enterCodeRoot, type Project } from '../../load/project.ts';
import type { BundledFile } from './bundled-files.ts';
import { pageModuleId, siteModules } from './modules.ts';
import { sitePlugin } from './plugin.ts';

interface PrerenderedPage {
  urlOriginal: string;
  _prerenderResult: { filePath: string; fileContent: string };
}

/** Bundles a Site and prerenders each page into `outDir`, with its scripts and images. Gives the bundle's files. */
export async function renderPages(
  project: Project,
  site: Site,
  settings: BuildSettings,
  outDir: string,
  onPage: (address: string, html: string) => void,
): Promise<Record<string, BundledFile>> {
  const cache = new DiskCache<string>(project, 'compiled');
  const modules = siteModules(project, site, settings.SITE_URL, cache);
  const count = createProgress(site.pages.length);

  for (const { address } of site.pages) {
    const source = (await modules.sources.get(pageModuleId(address))?.()) ?? '';
    // The client and server builds both ask for it.
    modules.sources.set(pageModuleId(address), () => source);
    count('Compiled');
  }

  async function savePage({
    urlOriginal,
    _prerenderResult: { filePath, fileContent },
  }: PrerenderedPage): Promise<void> {
    await mkdir(dirname(filePath), { recursive: true });
    await writeFile(filePath, fileContent);
    onPage(urlOriginal, fileContent);
    count('Rendered');
  }

  let bundled: Record<string, BundledFile> = {};
  const plugins = [
    sitePlugin(
      project,
      settings.API_URL ?? '',
      () => modules,
      (files) => (bundled = files),
    ),
  ];
  const viteConfig = { root: codeRoot, logLevel: 'warn' as const, plugins, build: { outDir } };
  enterCodeRoot();
  const { build, prerender } = await import('vike/api');
  await build({ viteConfig });
  cache.save();
  await prerender({ viteConfig, onPagePrerender: savePage });
  for (const name of modules.assets.imageFiles) {
    await cp(join(imageCache(project), name), join(outDir, 'client', IMAGES_URL, name));
  }
  return bundled;
}
