import { copyFileSync, existsSync, linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { hashOf, hashOfFile } from '../load/cache.ts';

type Contents = string | Uint8Array;

/** By address, a function that makes the file. */
export type FileMakers = Record<string, () => Contents | Promise<Contents>>;

export interface BuiltFile {
  /** Changes with anything that the file is made from. */
  key: string;
  hash: string;
  /** Has a brotli copy beside it. */
  isCompressed?: boolean;
  /** Only on a file that is kept for open tabs. */
  until?: number;
}

const RECORD = 'files.json';
const COMPRESSIBLE = /^client\/.*\.(html|js|css|json|svg|xml|txt|webmanifest)$/;
const SMALLEST_COMPRESSED = 1000;
/** The best quality takes thirty times as long, so it is for what every visitor fetches. */
const SHARED = /^client\/(assets\/|index\.html)/;

const compress = (path: string, contents: Contents): Promise<Buffer> =>
  promisify(brotliCompress)(contents, {
    params: { [constants.BROTLI_PARAM_QUALITY]: SHARED.test(path) ? 11 : 5 },
  });

function readRecord(folder: string): Record<string, BuiltFile> {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD), 'utf8'));
  } catch {
    return {};
  }
}

/** A build in the making. It takes from the build before it each file whose key is unchanged. */
export class Dist {
  /** By path from the top of the build. */
  readonly files = new Map<string, BuiltFile>();
  readonly earlier: ReadonlyMap<string, BuiltFile>;
  readonly #folder: string;
  readonly #previous: string;
  #hasMade = false;

  constructor(folder: string, previous: string) {
    this.#folder = folder;
    this.#previous = previous;
    this.earlier = new Map(Object.entries(readRecord(previous)));
  }

  /** The first to name a path gets it. */
  async make(path: string, key: string, make: () => Contents | Promise<Contents>): Promise<void> {
    if (this.files.has(path) || this.carry(path, key)) return;
    const file: BuiltFile = { key, hash: '' };
    this.files.set(path, file);
    this.#hasMade = true;
    const contents = await make();
    file.hash = hashOf(contents);
    writeFileSync(this.#place(path), contents);
    if (!COMPRESSIBLE.test(path) || contents.length < SMALLEST_COMPRESSED) return;
    file.isCompressed = true;
    await this.make(`${path}.br`, key, () => compress(path, contents));
  }

  /** For a file that is quicker to make than to describe. */
  put(path: string, contents: Contents): Promise<void> {
    return this.make(path, hashOf(contents), () => contents);
  }

  /** Takes a file from the earlier build, if it has this key. A crash or a hand may have damaged it since. */
  carry(path: string, key: string, until?: number): boolean {
    const paths = this.earlier.get(path)?.isCompressed ? [path, `${path}.br`] : [path];
    const isGood = (one: string): boolean =>
      this.earlier.get(one)?.key === key &&
      this.earlier.get(one)?.hash === hashOfFile(join(this.#previous, one));
    if (!paths.every(isGood)) return false;
    for (const one of paths) {
      try {
        linkSync(join(this.#previous, one), this.#place(one));
      } catch {
        // Not every disk has links.
        copyFileSync(join(this.#previous, one), this.#place(one));
      }
      this.files.set(one, { ...(this.earlier.get(one) as BuiltFile), until });
    }
    return true;
  }

  read(path: string): string {
    return readFileSync(join(this.#folder, path), 'utf8');
  }

  readEarlier(path: string): string | undefined {
    const file = join(this.#previous, path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  /** Records the files for the next build. False when they are just those of the earlier one. */
  finish(): boolean {
    const sorted = [...this.files].sort(([a], [b]) => (a < b ? -1 : 1));
    writeFileSync(join(this.#folder, RECORD), JSON.stringify(Object.fromEntries(sorted)));
    return this.#hasMade || this.files.size !== this.earlier.size;
  }

  #place(path: string): string {
    const file = join(this.#folder, path);
    mkdirSync(dirname(file), { recursive: true });
    return file;
  }
}
