import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Site } from '../../model/site.ts';
import { OperatorError } from '../../common/operator-error.ts';
import { NOT_FOUND_ADDRESS } from '../../model/addresses.ts';
import type { Project } from '../../load/project.ts';
import { decode } from '../../load/read/decode.ts';
import { feedOf } from './feed.ts';
import { brochures, siteFiles, type FileMakers } from './files.ts';
import { headersFile, nginxAddresses, nginxHeaders, redirectsFile } from './hosts.ts';
import { inlineScriptHashes, manifestOf, type BuildSettings } from './manifest.ts';
import { REDIRECT_SCRIPT, redirectPage } from './redirect-page.ts';

const htmlFile = (address: string): string =>
  address === '/' ? '/index.html' : address.replace(/(\.html|\/)?$/, '.html');

/** A file that is already there came from public/, and wins. */
async function writeMissing(folder: string, makers: FileMakers): Promise<void> {
  const missing = Object.entries(makers).filter(([address]) => !existsSync(join(folder, address)));
  await Promise.all(
    missing.map(async ([address, make]) => {
      await mkdir(dirname(join(folder, address)), { recursive: true });
      await writeFile(join(folder, address), await make());
    }),
  );
}

/** The lines of a file that came from public/, without blank ones. */
function ownLines(file: string): string[] {
  const text = existsSync(file) ? decode(readFileSync(file)).text : '';
  if (text === undefined) throw new OperatorError(`public/${basename(file)} cannot be read as plain text.`);
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Adds everything but pages and social cards to a build in `outDir`. `linked` holds the paths that its pages link to. */
export async function writeOutput(
  project: Project,
  site: Site,
  settings: BuildSettings,
  outDir: string,
  linked: Set<string>,
): Promise<void> {
  const client = join(outDir, 'client');
  const { SITE_URL } = settings;
  const htmlOf = (address: string): string => readFileSync(join(client, htmlFile(address)), 'utf8');
  // A browser turns every line end into a line feed before it hashes a script.
  const scriptHashes = inlineScriptHashes(
    `${htmlOf(NOT_FOUND_ADDRESS)}<script>${REDIRECT_SCRIPT}</script>`.replace(/\r\n?/g, '\n'),
  );
  const manifest = manifestOf(site, settings, scriptHashes);
  const redirectPages = Object.entries(site.redirects).map(([from, to]) => [
    htmlFile(from),
    () => redirectPage(to, site, SITE_URL),
  ]);

  await writeMissing(client, {
    ...siteFiles(project, site, SITE_URL),
    ...Object.fromEntries(
      Object.entries(brochures(site, SITE_URL)).filter(([address]) => linked.has(address)),
    ),
    ...Object.fromEntries(redirectPages),
    '/rss.xml': () => feedOf(site, SITE_URL, htmlOf),
  });
  for (const [name, rules] of Object.entries({ _redirects: redirectsFile, _headers: headersFile }))
    await writeFile(join(client, name), rules(manifest, ownLines(join(client, name))));
  await writeMissing(outDir, {
    '/manifest.json': () => JSON.stringify(manifest),
    '/nginx/headers.conf': () => nginxHeaders(manifest),
    '/nginx/addresses.map': () => nginxAddresses(manifest),
  });
}
