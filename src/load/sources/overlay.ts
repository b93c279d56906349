import { versionOf, type Source } from './source.ts';

/** Contents by path. `null` deletes the file. */
export type UnsavedFiles = Record<string, string | Uint8Array | null>;

/** A source as it would be once these files were saved. */
export function overlay(source: Source, unsavedFiles: UnsavedFiles): Source {
  const unsaved = new Map(
    Object.entries(unsavedFiles).map(([file, contents]) => [
      file,
      contents === null ? undefined : Buffer.from(contents),
    ]),
  );
  return {
    list: (folder) =>
      [
        ...source.list(folder).filter((file) => !unsaved.has(file)),
        ...[...unsaved.keys()].filter((file) => file.startsWith(`${folder}/`) && unsaved.get(file)),
      ].sort(),
    read: (file) => (unsaved.has(file) ? unsaved.get(file) : source.read(file)),
    stat(file) {
      if (!unsaved.has(file)) return source.stat(file);
      const bytes = unsaved.get(file);
      return bytes && { size: bytes.length, version: versionOf(bytes) };
    },
  };
}
