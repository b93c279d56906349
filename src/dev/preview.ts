import { manifestOf, type BuildSettings } from '../build/output/manifest.ts';
import { keepTree } from '../build/pages/mdx/parsed-bodies.ts';
import { sitePages, type SitePages } from '../build/pages/site-pages.ts';
import { DiskCache } from '../load/cache.ts';
import { loadSite } from '../load/load.ts';
import { formatProblems } from '../load/problems.ts';
import type { Project } from '../load/project.ts';
import type { Manifest } from '../model/manifest.ts';
import type { Site } from '../model/site.ts';
import { addGallery } from './gallery/page.ts';

/** The content as it is on disk now, drafts included. */
export class Preview {
  /** The last content that was valid. */
  good: (SitePages & { site: Site; manifest: Manifest }) | undefined;
  /** What is wrong with the files now, if they cannot be shown. */
  report: string | undefined;

  readonly #project: Project;
  readonly #settings: BuildSettings;
  readonly #compiled: DiskCache<string>;

  constructor(project: Project, settings: BuildSettings) {
    this.#project = { ...project, memory: new Map() };
    this.#settings = settings;
    this.#compiled = new DiskCache(project, 'compiled');
  }

  current(): NonNullable<Preview['good']> {
    if (!this.good) throw new Error('The content has not been valid since the preview started.');
    return this.good;
  }

  async refresh(): Promise<void> {
    const { site, problems } = await loadSite(this.#project, { preview: true, onParsed: keepTree });
    if (problems.length > 0) console.error(formatProblems(problems));
    if (site && this.report) console.log('The content is valid again.');
    this.report = site ? undefined : formatProblems(problems);
    if (!site) return;
    const manifest = manifestOf(site, this.#settings, []);
    const pages = sitePages(this.#project, site, this.#settings, this.#compiled);
    addGallery(pages, site, this.#project);
    this.good = { ...pages, site, manifest };
  }
}
