import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { ResponsiveImage } from '../schema/assets.ts';
import { hashOf } from './cache.ts';
import type { Project } from './project.ts';

export const IMAGES_URL = '/assets/images';
const WIDTHS = [480, 960, 1600];

export const imageCache = (project: Project): string => join(project.cache, 'images');

/** Writes the sizes of one image to the cache, unless they are there, and adds their names to `used`. */
export async function optimiseImage(
  project: Project,
  file: string,
  used: Set<string>,
): Promise<ResponsiveImage> {
  const { default: sharp } = await import('sharp');
  const bytes = await readFile(join(project.root, file));
  const { autoOrient: original } = await sharp(bytes).metadata();
  const widths = [...new Set(WIDTHS.map((width) => Math.min(width, original.width)))];
  const hash = hashOf(bytes);
  await mkdir(imageCache(project), { recursive: true });

  async function variant(width: number, format: 'avif' | 'webp'): Promise<string> {
    const name = `${hash}-${width}.${format}`;
    const path = join(imageCache(project), name);
    if (!existsSync(path)) {
      // sharp writes no metadata unless asked, so a phone's location stays out.
      await sharp(bytes)
        .autoOrient()
        .resize({ width })
        .toFormat(format, { effort: 2 })
        .toFile(`${path}.part`);
      await rename(`${path}.part`, path);
    }
    used.add(name);
    return `${IMAGES_URL}/${name}`;
  }

  const sources = await Promise.all(
    (['avif', 'webp'] as const).map(async (format) => {
      const candidates = await Promise.all(
        widths.map(async (width) => `${await variant(width, format)} ${width}w`),
      );
      return { type: `image/${format}`, srcSet: candidates.join(', ') };
    }),
  );
  const width = Math.max(...widths);
  const height = Math.round((original.height * width) / original.width);
  return { src: await variant(width, 'webp'), width, height, sources };
}
