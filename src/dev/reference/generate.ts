import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { filesBelow } from '../../load/cache.ts';
import { editorFiles } from './editor.ts';
import { blocksPage, dataPage, fieldsPage } from './markdown.ts';

const GENERATED_FOLDERS = ['docs/reference', '.vscode/schemas'];

/** They come from the schemas alone, never from content, so a writer's edit cannot make one stale. */
function referenceFiles(): Map<string, string> {
  return new Map([
    ['docs/reference/fields.md', fieldsPage()],
    ['docs/reference/blocks.md', blocksPage()],
    ['docs/reference/data.md', dataPage()],
    ...Object.entries(editorFiles()).map(
      ([file, value]) => [file, `${JSON.stringify(value, null, 2)}\n`] as const,
    ),
  ]);
}

/** Generated files that are missing, out of date or left over. */
export function staleFiles(root: string): string[] {
  const wanted = referenceFiles();
  const present = GENERATED_FOLDERS.flatMap((folder) => filesBelow(join(root, folder)))
    .map((path) => relative(root, path).split(sep).join('/'))
    .filter((file) => /\.(md|json)$/.test(file));
  // git on Windows may have changed the line ends.
  const onDisk = (file: string): string | undefined =>
    existsSync(join(root, file))
      ? readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n')
      : undefined;
  return [...new Set([...wanted.keys(), ...present])].filter((file) => onDisk(file) !== wanted.get(file));
}

/** Brings the generated files up to date, and says which changed. */
export function writeReference(root: string): string[] {
  const wanted = referenceFiles();
  const stale = staleFiles(root);
  for (const file of stale) {
    const [path, text] = [join(root, file), wanted.get(file)];
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
  return stale;
}
