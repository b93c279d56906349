import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { diskSource } from './sources/disk.ts';
import type { Source } from './sources/source.ts';

/** Where this code is installed. The content may be elsewhere: in a test, a benchmark or a deployment. */
export const codeRoot: string = fileURLToPath(new URL('../../', import.meta.url)).replace(/[\\/]$/, '');

/** Vike takes a path for a relative one unless it starts as the working directory does. */
export const enterCodeRoot = (): void => process.chdir(codeRoot);

export interface Project {
  /** The folder that holds content/ and public/. Every path in a Problem or Entry starts here. */
  root: string;
  dist: string;
  cache: string;
  source: Source;
  /**
   * The last result of each step of a load, with what it was made from. A caller that loads again and again
   * gives a `new Map()`, which after the first load takes the place of the cache on the disk.
   */
  memory?: Map<string, { inputs: unknown[]; result: unknown }>;
}

export function projectAt(root: string = process.cwd()): Project {
  return { root, dist: join(root, 'dist'), cache: join(root, '.cache'), source: diskSource(root) };
}

/** A folder that only installs the package has no content/ of its own, and builds the package's. */
export function projectToBuild(): Project {
  const here = projectAt();
  return existsSync(join(here.root, 'content'))
    ? here
    : { ...here, root: codeRoot, source: diskSource(codeRoot) };
}
