import { existsSync, readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { versionOf, type Source } from './source.ts';

/** A file's times move in steps, of two seconds on some disks, so a second edit within a step leaves no trace. */
const CLOCK_STEP = 2000;

export function diskSource(root: string): Source {
  const filesIn = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((child) =>
      child.isDirectory() ? filesIn(`${folder}/${child.name}`) : `${folder}/${child.name}`,
    );

  function statsOf(file: string): Stats | undefined {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    return stats?.isFile() ? stats : undefined;
  }

  return {
    list: (folder) => (existsSync(join(root, folder)) ? filesIn(folder).sort() : []),
    read: (file) => statsOf(file) && readFileSync(join(root, file)),
    stat(file) {
      const stats = statsOf(file);
      if (!stats) return undefined;
      const { size, mtimeMs, ctimeMs } = stats;
      const isFresh = Date.now() - ctimeMs < CLOCK_STEP;
      return {
        size,
        version: isFresh ? versionOf(readFileSync(join(root, file))) : `${size} ${mtimeMs} ${ctimeMs}`,
      };
    },
  };
}
