import { posix } from 'node:path';
import { collections, type CollectionName } from '../schema/collections/index.ts';

export const NOT_FOUND_ADDRESS = '/404';

/** None for a collection whose files are not pages. */
export function addressOf(collection: CollectionName, file: string, slug?: string): string | undefined {
  const { prefix } = collections[collection];
  if (prefix === null) return undefined;
  const name = slug ?? posix.parse(file).name;
  return collection === 'pages' && name === 'index' ? '/' : `${prefix}/${name}`;
}

/** Linking here makes the build write a brochure of that page. */
export const brochureAddress = (address: string): string => `${address === '/' ? '/index' : address}.pdf`;
