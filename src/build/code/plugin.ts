import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { islandName } from '../../common/page-file.ts';
import type { ClientAssets, Styles } from '../../model/page-data.ts';

export const BROWSER_ENTRY = '/src/web/app/browser.tsx';
export const ASSETS_FILE = 'client-assets.json';

const OPTIONAL_STYLES = '/src/web/ui/styles/optional';

/** By name, the address of each sheet that only some pages have: that of a script, or of a feature. */
export const optionalSheets = (root: string): [name: string, address: string][] =>
  readdirSync(join(root, OPTIONAL_STYLES)).map((file) => [
    basename(file, '.css'),
    `${OPTIONAL_STYLES}/${file}`,
  ]);

/** Vike names a bundled sheet after the path of its source. */
export const optionalSheetIn = (file: string): string | undefined =>
  /_optional_(\w+)-.*\.css$/.exec(file)?.[1];

function clientAssets(bundle: Rolldown.OutputBundle, optional: string[]): ClientAssets {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');

  function withImports({ fileName }: Rolldown.OutputChunk): string[] {
    const found = new Set([fileName]);
    for (const name of found)
      (bundle[name] as Rolldown.OutputChunk).imports.forEach((other) => found.add(other));
    return [...found].map((name) => `/${name}`);
  }

  const islands = chunks.flatMap((chunk) =>
    [...chunk.moduleIds, chunk.facadeModuleId ?? '']
      .flatMap((id) => islandName(id) ?? [])
      .map((name) => [name, withImports(chunk)]),
  );
  const sheets = files.flatMap((file) =>
    file.type === 'asset' && file.fileName.endsWith('.css') ? [file] : [],
  );
  const stylesNamed = (name?: string): Styles => ({
    css: sheets
      .filter(({ fileName }) => optionalSheetIn(fileName) === name)
      .map(({ source }) => Buffer.from(source).toString())
      .join(''),
  });
  const fontsCut = (cut: string): string[] =>
    files
      .map(({ fileName }) => `/${fileName}`)
      .filter((url) => url.includes(`-${cut}.`) && url.endsWith('.woff2'));
  return {
    styles: stylesNamed(),
    optional: Object.fromEntries(
      optional.map((name) => [name, { styles: stylesNamed(name), fonts: fontsCut(name) }]),
    ),
    fonts: { common: fontsCut('common'), rupee: fontsCut('rupee') },
    scripts: chunks.filter((chunk) => chunk.facadeModuleId?.endsWith(BROWSER_ENTRY)).flatMap(withImports),
    islands: Object.fromEntries(islands),
  };
}

/** Adds the browser's entry to the client bundle, and lists the files that pages refer to. */
export const browserEntry = (): Plugin => ({
  name: 'browser-entry',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  buildStart() {
    const { root } = this.environment.config;
    for (const [name, address] of [['browser', BROWSER_ENTRY] as const, ...optionalSheets(root)])
      this.emitFile({ type: 'chunk', id: join(root, address), name });
  },
  async writeBundle({ dir = '' }, bundle) {
    const optional = optionalSheets(this.environment.config.root).map(([name]) => name);
    await this.fs.writeFile(join(dir, '..', ASSETS_FILE), JSON.stringify(clientAssets(bundle, optional)));
  },
});
