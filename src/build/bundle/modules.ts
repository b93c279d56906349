import { collections } from '../../model/collections/index.ts';
import type { Page, Site } from '../../model/site.ts';
import { NOT_FOUND_ADDRESS, questionAnchor } from '../../model/addresses.ts';
import type { DiskCache } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import { withEnquiryLinks } from '../../model/views/enquiry-links.ts';
import { notFoundHead, pageHead } from '../../model/views/head.ts';
import { views } from '../../model/views/listings.ts';
import { notFoundView, pageView, previewBanner } from '../../model/views/page.ts';
import { Assets } from './assets.ts';
import { createCompiler } from './compile.ts';

/** No file has these ids: every module made from content is served from memory, so a draft cannot be bundled. */
export const MODULE_PREFIX = '/@site/';

export const dataModuleId = (name: string): string => `${MODULE_PREFIX}${name}.js`;
export const pageModuleId = (address: string): string =>
  dataModuleId(`page${address === '/' ? '/_home' : address}`);
const answerModuleId = (index: number): string => dataModuleId(`answer/${index}`);

export interface SiteModules {
  site: Site;
  assets: Assets;
  /** Every address that has a page module. */
  addresses: string[];
  /** The source of each module, by id. */
  sources: Map<string, () => Promise<string> | string>;
}

const json = JSON.stringify;

function pageExport(layout: string, fields: object, body: string): string {
  return `import { ${layout} as _Layout } from '/src/web/layouts/${layout}.tsx';
export const page = { ...${json(fields)}, Layout: _Layout, Body: ${body} };`;
}

function routesSource(addresses: string[]): string {
  const routes = addresses.map(
    (address) => `${json(address.toLowerCase())}: () => import(${json(pageModuleId(address))})`,
  );
  return `export default {${routes.join(',\n')}};`;
}

function questionsSource({ questions }: Site): string {
  const imports = questions.map((_, index) => `import Answer${index} from ${json(answerModuleId(index))};`);
  const items = questions.map(
    ({ file, fields: { question, category } }, index) =>
      `{ id: ${json(questionAnchor(file))}, question: ${json(question)}, category: ${json(category)}, Answer: Answer${index} }`,
  );
  return `${imports.join('\n')}\nexport default [${items.join(',\n')}];`;
}

/** Every JavaScript module that one Site gives. */
export function siteModules(
  project: Project,
  site: Site,
  siteUrl: string,
  cache: DiskCache<string>,
): SiteModules {
  const assets = new Assets(project);
  const compile = createCompiler(site, assets, cache);
  const sources: SiteModules['sources'] = new Map();

  async function pageSource(page: Page): Promise<string> {
    const view = await assets.resolve(pageView(page, site));
    const fields = {
      address: page.address,
      head: pageHead(page, site, siteUrl),
      banner: previewBanner(page, site),
      view,
    };
    return `${await compile(withEnquiryLinks(page, site))}\n${pageExport(collections[page.collection].layout, fields, 'MDXContent')}`;
  }

  for (const page of site.pages) sources.set(pageModuleId(page.address), () => pageSource(page));
  for (const [index, question] of site.questions.entries())
    sources.set(answerModuleId(index), () => compile(question));
  for (const [name, view] of Object.entries(views)) {
    sources.set(dataModuleId(name), async () => `export default ${json(await assets.resolve(view(site)))};`);
  }
  sources.set(pageModuleId(NOT_FOUND_ADDRESS), () =>
    pageExport(
      'NotFoundLayout',
      { address: NOT_FOUND_ADDRESS, head: notFoundHead(site), view: notFoundView(site) },
      '() => null',
    ),
  );
  const addresses = [...site.pages.map(({ address }) => address), NOT_FOUND_ADDRESS];
  sources.set(dataModuleId('routes'), () => routesSource(addresses));
  sources.set(dataModuleId('questions'), () => questionsSource(site));
  return { site, assets, addresses, sources };
}
