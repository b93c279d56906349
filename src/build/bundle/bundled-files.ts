import type { Rolldown } from 'vite';
import { hashOf } from '../../load/cache.ts';
import { dataModuleId, MODULE_PREFIX } from './modules.ts';

const isBodyModule = (id: string): boolean => /^(page|answer)\//.test(id.slice(MODULE_PREFIX.length));

export interface BundledFile {
  /** A hash of each content module in the file. */
  content: string[];
  /** A tab may ask for it long after the page has loaded: a font, or a script such as the chat's. */
  onFirstUse: boolean;
}

/** Says of each file in the client bundle what a later build must know to keep it or drop it. */
export function bundledFiles(
  bundle: Rolldown.OutputBundle,
  codeOf: (id: string) => string,
): Record<string, BundledFile> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const lazy = new Set(
    chunks.flatMap(({ moduleIds, dynamicImports }) =>
      moduleIds.includes(dataModuleId('routes')) ? [] : dynamicImports,
    ),
  );
  for (const name of lazy) (bundle[name] as Rolldown.OutputChunk).imports.forEach((other) => lazy.add(other));

  function describe(file: Rolldown.OutputAsset | Rolldown.OutputChunk): BundledFile {
    if (file.type === 'asset') return { content: [], onFirstUse: true };
    const ids = file.moduleIds.filter((id) => id.startsWith(MODULE_PREFIX));
    return {
      content: ids.map((id) => hashOf(id, codeOf(id))),
      onFirstUse: lazy.has(file.fileName) && !ids.some(isBodyModule),
    };
  }

  const files = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
  return Object.fromEntries(files.map((file) => [file.fileName, describe(file)]));
}
