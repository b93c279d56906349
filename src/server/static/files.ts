import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { getMimeType, mimes } from 'hono/utils/mime';

export interface PublicFile {
  root: string;
  address: string;
  location: string;
  type: string;
  size: number;
  modified: Date;
  /** Changes whenever the file does. */
  version: string;
}

const types = { ...mimes, md: 'text/markdown; charset=utf-8', vtt: 'text/vtt; charset=utf-8' };

const isPublicSegment = (segment: string): boolean =>
  segment === '.well-known' || /^[^.\\\0][^\\\0]*$/.test(segment);

/** Finds a file by its decoded address. Dot files and links that lead out of `root` do not count. */
export async function findFile(root: string, address: string): Promise<PublicFile | undefined> {
  const segments = address.split('/').slice(1);
  if (!segments.every(isPublicSegment)) return undefined;
  try {
    const [folder, location] = await Promise.all([realpath(root), realpath(path.join(root, ...segments))]);
    const stats = await stat(location);
    if (!location.startsWith(folder + path.sep) || !stats.isFile()) return undefined;
    return {
      root,
      address,
      location,
      type: getMimeType(address, types) ?? 'application/octet-stream',
      size: stats.size,
      modified: stats.mtime,
      version: [stats.ino, Math.round(stats.mtimeMs), stats.size].map((part) => part.toString(36)).join('-'),
    };
  } catch {
    return undefined;
  }
}
