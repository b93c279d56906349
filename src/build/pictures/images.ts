import { readFileSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ResponsiveImage } from '../../model/assets.ts';
import { hashOf, hashOfFile, packagesVersion } from '../../load/cache.ts';
import { convertPicture } from './convert.ts';
import { mendSvg } from '../../load/pictures/mend-svg.ts';
import { inTurn } from '../../load/pictures/open.ts';
import { codeRoot, type Project } from '../../load/project.ts';

export const IMAGES_URL = '/assets/images';

export const imageCache = (project: Project): string => join(project.cache, 'images');

/** Converting is slow, so only a change to the converter or to the packages makes the cache stale. */
const recipe = hashOf(
  packagesVersion(),
  ...['build/pictures/convert.ts', 'load/pictures/mend-svg.ts', 'load/pictures/open.ts'].map((file) =>
    readFileSync(join(codeRoot, 'src', file)),
  ),
);

interface Converted {
  image: ResponsiveImage;
  files: string[];
}

/** A build and the preview can share the cache, so neither may see half a file. */
const writeWhole = (path: string, contents: Buffer | string): Promise<void> =>
  writeFileAtomic(path, contents, { fsync: false });

async function readConverted(folder: string, record: string): Promise<Converted | undefined> {
  try {
    const converted: Converted = JSON.parse(await readFile(record, 'utf8'));
    // A crash or a full disk can leave a file empty or cut short.
    const isWhole = (name: string): boolean =>
      hashOfFile(join(folder, name))?.startsWith(name.slice(0, 12)) ?? false;
    return converted.files.every(isWhole) ? converted : undefined;
  } catch {
    return undefined;
  }
}

async function convertOnce(folder: string, bytes: Uint8Array): Promise<Converted> {
  const record = join(folder, `${hashOf(recipe, bytes)}.json`);
  const stored = await readConverted(folder, record);
  if (stored) return stored;

  await mkdir(folder, { recursive: true });
  const files: string[] = [];
  const image = await convertPicture(await mendSvg(bytes), async (contents, ending) => {
    // Named by its contents, because browsers keep it for ever.
    const name = hashOf(contents).slice(0, 12) + ending;
    await writeWhole(join(folder, name), Buffer.from(contents));
    files.push(name);
    return `${IMAGES_URL}/${name}`;
  });
  await writeWhole(record, JSON.stringify({ image, files }));
  return { image, files };
}

/** Writes the sizes of one image to the cache, unless they are there, and adds their names to `used`. */
export function optimiseImage(project: Project, file: string, used: Set<string>): Promise<ResponsiveImage> {
  return inTurn(async () => {
    try {
      const bytes = project.source.read(file);
      if (!bytes) throw new Error('the file is missing.');
      const { image, files } = await convertOnce(imageCache(project), bytes);
      files.forEach((name) => used.add(name));
      return image;
    } catch (cause) {
      throw new Error(`${file} could not be converted: ${(cause as Error).message}`, { cause });
    }
  });
}
