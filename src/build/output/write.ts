import { OperatorError } from '../../common/operator-error.ts';
import { codeVersion, hashOf } from '../../load/cache.ts';
import type { Project } from '../../load/project.ts';
import { decode } from '../../load/read/decode.ts';
import { brochureAddress, downloadFileOf, htmlFileOf, NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import { editionAt, editionsOf, ownPages } from '../../model/languages.ts';
import type { Manifest } from '../../model/manifest.ts';
import type { Site } from '../../model/site.ts';
import type { Dist } from '../dist.ts';
import { brandOf, dataAddress, type Brand } from './drawing/brand.ts';
import { FAVICON, favicons, ownFavicon } from './favicons.ts';
import { feedAddress, feedOf } from './feed.ts';
import { brochureOf, siteFiles } from './files.ts';
import { headersFile, nginxAddresses, nginxHeaders, redirectsFile } from './hosts.ts';
import { inlineScriptHashes, manifestOf, type BuildSettings } from './manifest.ts';
import { REDIRECT_SCRIPT, redirectPage } from './redirect-page.ts';

/** The lines of a file in public/, without blank ones. */
function ownLines({ source }: Project, name: string): string[] {
  const { text } = decode(source.read(`public/${name}`) ?? Buffer.alloc(0));
  if (text === undefined) throw new OperatorError(`public/${name} cannot be read as plain text.`);
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

async function inlineLogo(brand: Brand): Promise<Manifest['logo']> {
  const [light, dark] = await Promise.all([brand.logoOn('light', 72), brand.logoOn('dark', 72)]);
  return (
    light &&
    dark && { light: dataAddress(light.png), dark: dataAddress(dark.png), isWordmark: light.isWordmark }
  );
}

const pageFile = (address: string): string => `client${htmlFileOf(address)}`;

async function writeBrochures(
  site: Site,
  siteUrl: string,
  brand: Brand,
  dist: Dist,
  linked: Set<string>,
): Promise<void> {
  for (const page of ownPages(site).filter(({ address }) => linked.has(brochureAddress(address)))) {
    const { brochureParts } = await import('./brochure/content.ts');
    const drawn = dist.files.get(pageFile(page.address))?.key;
    const key = hashOf(JSON.stringify([drawn, brochureParts(page, site), page.fields, site.data, brand.key]));
    await dist.make(`client${brochureAddress(page.address)}`, key, () =>
      brochureOf(page, site, siteUrl, brand),
    );
  }
}

/** Adds all that is neither a page nor a social card to a build. `linked` holds the paths that its pages link to. */
export async function writeOutput(
  project: Project,
  site: Site,
  settings: BuildSettings,
  dist: Dist,
  linked: Set<string>,
): Promise<void> {
  const { SITE_URL } = settings;
  const htmlOf = (address: string): string => dist.read(pageFile(address));
  const scriptHashes = inlineScriptHashes(`${htmlOf(NOT_FOUND_ADDRESS)}<script>${REDIRECT_SCRIPT}</script>`);
  const brand = brandOf(project, site);
  const manifest = { ...manifestOf(site, settings, scriptHashes), logo: await inlineLogo(brand) };

  await dist.put('manifest.json', JSON.stringify(manifest));
  await dist.put('nginx/headers.conf', nginxHeaders(manifest));
  await dist.put('nginx/addresses.map', nginxAddresses(manifest));
  for (const [name, rules] of Object.entries({ _redirects: redirectsFile, _headers: headersFile }))
    await dist.put(`client/${name}`, rules(manifest, ownLines(project, name)));

  for (const { id, download } of Object.values(site.forms))
    if (download) await dist.put(downloadFileOf(id), project.source.read(download) ?? '');

  // A file in public/ wins over any of those after it.
  for (const file of project.source.list('public').filter((file) => file !== FAVICON))
    await dist.put(file.replace('public', 'client'), project.source.read(file) ?? '');
  const { name, shortName = '' } = site.data.company;
  const iconKey = hashOf(codeVersion(), brand.key, name, shortName, ownFavicon(project) ?? '');
  for (const [address, make] of Object.entries(favicons(project, site, brand)))
    await dist.make(`client${address}`, iconKey, make);
  for (const [address, make] of Object.entries(siteFiles(project, site, SITE_URL)))
    await dist.put(`client${address}`, await make());
  for (const [from, to] of Object.entries(site.redirects))
    await dist.put(pageFile(from), redirectPage(to, editionAt(to, site), SITE_URL));
  for (const edition of editionsOf(site)) {
    await dist.put(`client${feedAddress(edition)}`, feedOf(edition, SITE_URL, htmlOf));
    await writeBrochures(edition, SITE_URL, brand, dist, linked);
  }
}
