import { versionOf, type Source } from './source.ts';

/** A source as it would be once these files were saved. `null` deletes one. */
export function overlay(source: Source, files: Record<string, string | Uint8Array | null>): Source {
  const unsaved = new Map<string, Buffer | undefined>();
  for (const [file, contents] of Object.entries(files))
    unsaved.set(file, contents === null ? undefined : Buffer.from(contents));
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
