import { readFileSync, statSync } from 'node:fs';
import type { Manifest } from '../model/manifest.ts';
import { OperatorError } from '../common/operator-error.ts';

/** Gives the manifest of the newest build: the same object until the file changes. */
export function followManifest(file: string): () => Manifest {
  let version: string | undefined;
  let manifest: Manifest | undefined;

  function current(): Manifest {
    try {
      const { ino, mtimeMs, size } = statSync(file);
      const onDisk = `${ino}:${mtimeMs}:${size}`;
      if (onDisk !== version) {
        const read = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
        // A build of an earlier release lacks what this server needs, and has a server of its own.
        if (read.translations) manifest = read;
        version = onDisk;
      }
    } catch {
      // A build is replacing the file, so the last one stands until it is whole.
    }
    if (!manifest)
      throw new OperatorError('There is no build to serve. Run "npm run build", or "npm start".');
    return manifest;
  }

  current();
  return current;
}
