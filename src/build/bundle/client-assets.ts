import type { Rolldown } from 'vite';
import type { ClientAssets } from '../../model/views.ts';
import { pageModuleId } from './modules.ts';

export const BROWSER_ENTRY = '/src/web/app/browser.tsx';

export function devAssets(addresses: string[]): ClientAssets {
  return {
    styles: { href: '/src/web/ui/styles.css?direct' },
    fonts: [],
    scripts: [BROWSER_ENTRY],
    pages: Object.fromEntries(addresses.map((address) => [address, [pageModuleId(address)]])),
  };
}

/** Finds, in the finished client bundle, the files that each page needs. */
export function builtAssets(addresses: string[], bundle: Rolldown.OutputBundle): ClientAssets {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  const chunkOf = new Map(chunks.map((chunk) => [chunk.facadeModuleId, chunk.fileName]));

  function withImports(fileName: string | undefined): string[] {
    if (!fileName) throw new Error('The client build has no chunk for a page or for the entry script.');
    const found = new Set([fileName]);
    for (const name of found)
      (bundle[name] as Rolldown.OutputChunk).imports.forEach((imported) => found.add(imported));
    return [...found].map((name) => `/${name}`);
  }

  const scripts = withImports(
    chunks.find((chunk) => chunk.facadeModuleId?.endsWith(BROWSER_ENTRY))?.fileName,
  );
  const pageFiles = (address: string): string[] =>
    withImports(chunkOf.get(pageModuleId(address))).filter((file) => !scripts.includes(file));
  const sheets = files.flatMap((file) =>
    file.type === 'asset' && file.fileName.endsWith('.css') ? [file.source] : [],
  );
  return {
    styles: { css: sheets.map((source) => Buffer.from(source).toString()).join('') },
    fonts: files
      .filter(({ fileName }) => /-common\..*woff2$/.test(fileName))
      .map(({ fileName }) => `/${fileName}`),
    scripts,
    pages: Object.fromEntries(addresses.map((address) => [address, pageFiles(address)])),
  };
}
