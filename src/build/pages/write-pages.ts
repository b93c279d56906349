import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { pageFileAddress } from '../../common/page-file.ts';
import { DiskCache, hashOf } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import { htmlFileOf, NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { languageAt } from '../../model/languages.ts';
import type { Site } from '../../model/site.ts';
import type { CodeBundle } from '../code/bundle.ts';
import type { Dist } from '../dist.ts';
import { linksIn, RenderedLinks, type PageLinks } from '../output/rendered-links.ts';
import { createProgress } from '../progress.ts';
import { render, type RenderedPage } from './render.ts';
import type { SitePages } from './site-pages.ts';

/** One page is compressed on another thread while the next is drawn. */
const AT_ONCE = 2;

/** Adds every page to a build, drawing only those whose data has changed. Gives the links in them. */
export async function writePages(
  project: Project,
  { languages }: Site,
  { frameOf, pages }: SitePages,
  bundling: Promise<CodeBundle>,
  dist: Dist,
): Promise<RenderedLinks> {
  const count = createProgress(pages.size);
  const all = await pLimit(AT_ONCE).map(pages.values(), async (dataOf) => {
    const page = await dataOf();
    count('Compiled');
    // Compiling waits for nothing, so the cards would get no turn.
    await setImmediate();
    return page;
  });

  const { assets, loadRenderer } = await bundling;
  const known = new DiskCache<PageLinks>(project, 'links');
  const own = await pLimit(AT_ONCE).map(all, async (page) => {
    const { address } = page;
    const frame = await frameOf(page);
    const key = hashOf(frame.version, JSON.stringify(page));
    let drawing: Promise<RenderedPage> | undefined;
    const drawn = (): Promise<RenderedPage> =>
      (drawing ??= loadRenderer().then(() => render({ page, frame, assets })));
    const file = `client${pageFileAddress(address)}`;
    await dist.make(`client${htmlFileOf(address)}`, key, async () => (await drawn()).html);
    await dist.make(file, key, async () => JSON.stringify((await drawn()).pageFile));
    count('Rendered');
    return { address, ...(known.get(key) ?? known.set(key, linksIn(JSON.parse(dist.read(file)).main))) };
  });
  known.save();

  // A frame is most of a page, so it is read once, from the page that has little else.
  const frames = languages.map(({ prefix }) => ({
    prefix,
    ...linksIn(dist.read(`client${htmlFileOf(prefix + NOT_FOUND_ADDRESS)}`)),
  }));
  const rendered = new RenderedLinks();
  for (const { address, ids, links } of own) {
    const shared = languageAt(address, frames);
    rendered.add(address, { ids: [...shared.ids, ...ids], links: [...shared.links, ...links] });
  }
  return rendered;
}
