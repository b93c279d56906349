import { blocks } from '../../blocks/index.ts';
import { pick } from '../../common/values.ts';
import { codeVersion, hashOf, type DiskCache } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import { NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { definitionOf } from '../../model/collections/index.ts';
import { languageAt, ownPages } from '../../model/languages.ts';
import type { CompiledBody, Frame, PageData } from '../../model/page-data.ts';
import type { Entry, Page, Site } from '../../model/site.ts';
import { withEnquiryLinks } from '../../model/views/enquiry-links.ts';
import { announcementData, brandData, contactBarData, footerData } from '../../model/views/frame.ts';
import { notFoundHead, pageHead } from '../../model/views/head.ts';
import { indexesOf, type IndexPage } from '../../model/views/indexes.ts';
import { languageMenu } from '../../model/views/language-menu.ts';
import { pageView, previewBanner } from '../../model/views/page.ts';
import { notFoundData, shellData } from '../../model/views/shell.ts';
import { sheetsOf, siteHead } from '../../model/views/site-head.ts';
import type { BuildSettings } from '../output/manifest.ts';
import { Assets } from './assets.ts';
import { placeKey } from './mdx/place-key.ts';

export interface SitePages {
  assets: Assets;
  frameOf(page: PageData): Promise<Frame>;
  bodyOf(entry: Entry): Promise<CompiledBody>;
  /** By address, in every language, the 404 pages too. */
  readonly pages: Map<string, () => Promise<PageData>>;
  /** One of them. For a writer's own page it does not work out the lists, of which there can be thousands. */
  pageAt(address: string): Promise<PageData> | undefined;
}

type Compiled = Pick<DiskCache<string>, 'get' | 'set'>;

function pagesInLanguage(
  project: Project,
  site: Site,
  { SITE_URL, API_URL = '' }: BuildSettings,
  compiled: Compiled,
  first?: Assets,
): SitePages {
  const { texts } = site.data;
  const notFoundAddress = site.language.prefix + NOT_FOUND_ADDRESS;
  const assets = new Assets(
    project,
    (file) => bodyOf(site.fragments.find((one) => one.file === file) as Entry),
    site.language.prefix,
    first,
  );
  const blockData = new Map<string, Promise<unknown>>();

  function dataOf({ name, props }: Entry['uses'][number]): Promise<unknown> {
    const key = JSON.stringify([name, props]);
    const data = blockData.get(key) ?? assets.resolve(blocks.get(name)?.data?.(site, props));
    blockData.set(key, data);
    return data;
  }

  async function mdxOf(entry: Entry): Promise<string> {
    const { isProse, linksHeadings } = definitionOf(entry);
    const source = {
      ...pick(
        entry,
        'file',
        'body',
        'headings',
        'links',
        'images',
        'gone',
        'leftOut',
        'facts',
        'secondFacts',
      ),
      isProse,
    };
    const labels = {
      ...pick(texts.labels, 'table', 'footnotes', 'footnoteBack'),
      headingLink: linksHeadings ? texts.articles.headingLink : undefined,
    };
    const images = await assets.resolve(Object.values(entry.images).map((imageFile) => ({ imageFile })));
    const key = hashOf(JSON.stringify([source, labels, images]));
    const known = compiled.get(key);
    if (known !== undefined) return known;
    const { compile } = await import('./mdx/compile.ts');
    return compiled.set(key, await compile(source, labels, (props) => assets.resolve(props)));
  }

  async function bodyOf(entry: Entry): Promise<CompiledBody> {
    const data = await Promise.all(entry.uses.map(async (use) => [placeKey(use), await dataOf(use)]));
    return { mdx: await mdxOf(entry), data: Object.fromEntries(data) };
  }

  const pageData = async (page: Page): Promise<PageData> => ({
    address: page.address,
    head: pageHead(page, site, SITE_URL),
    banner: previewBanner(page, site),
    isMinimal: page.fields.shell === 'minimal' || undefined,
    languageMenu: languageMenu(site, page.address),
    layout: definitionOf(page).layout,
    view: await assets.resolve(pageView(page, site)),
    body: await bodyOf(withEnquiryLinks(page, site)),
  });

  const indexData = async (index: IndexPage): Promise<PageData> => ({
    ...pick(index, 'address', 'layout'),
    head: pageHead(index, site, SITE_URL),
    languageMenu: languageMenu(site, index.address),
    view: await assets.resolve(index.view),
  });

  const notFound = async (): Promise<PageData> => ({
    address: notFoundAddress,
    head: notFoundHead(site),
    languageMenu: languageMenu(site),
    layout: 'NotFoundLayout',
    view: await assets.resolve(notFoundData(site)),
  });

  async function frame(hasMenus: boolean): Promise<Frame> {
    const shown = await assets.resolve({
      shell: shellData(site, API_URL, hasMenus),
      brand: brandData(site),
      announcement: hasMenus ? announcementData(site) : undefined,
      footer: footerData(site, hasMenus),
      contactBar: contactBarData(site),
    });
    const parts = { head: siteHead(site), sheets: sheetsOf(site), ...shown };
    return { version: hashOf(codeVersion(), JSON.stringify(parts)), ...parts };
  }

  const frames: Record<string, Promise<Frame>> = {};
  const frameOf = ({ isMinimal }: PageData): Promise<Frame> =>
    (frames[String(isMinimal)] ??= frame(!isMinimal));

  const own = new Map(ownPages(site).map((page) => [page.address, () => pageData(page)]));
  let all: SitePages['pages'] | undefined;
  const everyOne = (): SitePages['pages'] =>
    (all ??= new Map([
      ...own,
      ...indexesOf(site).map((index) => [index.address, () => indexData(index)] as const),
      [notFoundAddress, notFound],
    ]));
  return {
    assets,
    frameOf,
    bodyOf,
    pageAt: (address) => (own.get(address) ?? everyOne().get(address))?.(),
    get pages() {
      return everyOne();
    },
  };
}

/** Cuts a Site into what the renderer draws. Nothing is worked out until it is asked for. */
export function sitePages(
  project: Project,
  site: Site,
  settings: BuildSettings,
  compiled: Compiled,
): SitePages {
  const own = pagesInLanguage(project, site, settings, compiled);
  const editions = [
    { prefix: '', part: own },
    ...site.translations.map((one) => ({
      prefix: one.language.prefix,
      part: pagesInLanguage(project, one, settings, compiled, own.assets),
    })),
  ];
  let all: SitePages['pages'] | undefined;
  return {
    assets: own.assets,
    bodyOf: own.bodyOf,
    frameOf: (page) => languageAt(page.address, editions).part.frameOf(page),
    pageAt: (address) => languageAt(address, editions).part.pageAt(address),
    get pages() {
      return (all ??= new Map(editions.flatMap(({ part }) => [...part.pages])));
    },
  };
}
