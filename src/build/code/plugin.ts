import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { islandName } from '../../common/page-file.ts';
import type { ClientAssets } from '../../model/page-data.ts';

export const BROWSER_ENTRY = '/src/web/app/browser.tsx';
export const ASSETS_FILE = 'client-assets.json';

function clientAssets(bundle: Rolldown.OutputBundle): ClientAssets {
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
    file.type === 'asset' && file.fileName.endsWith('.css') ? [file.source] : [],
  );
  const fontsCut = (cut: string): string[] =>
    files
      .map(({ fileName }) => `/${fileName}`)
      .filter((url) => url.includes(`-${cut}.`) && url.endsWith('.woff2'));
  return {
    styles: { css: sheets.map((source) => Buffer.from(source).toString()).join('') },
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
    this.emitFile({ type: 'chunk', id: join(this.environment.config.root, BROWSER_ENTRY), name: 'browser' });
  },
  async writeBundle({ dir = '' }, bundle) {
    await this.fs.writeFile(join(dir, '..', ASSETS_FILE), JSON.stringify(clientAssets(bundle)));
  },
});
