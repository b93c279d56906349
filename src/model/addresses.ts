import { posix } from 'node:path';
import { slug as slugify } from 'github-slugger';
import { originalOf } from '../common/languages.ts';
import { collections, type CollectionName } from './collections/index.ts';

export const NOT_FOUND_ADDRESS = '/404';

/** Files that the build writes, and that content may link to. */
export const GENERATED_FILES = ['/rss.xml', '/sitemap.xml', '/llms.txt', '/robots.txt'];

/** The file's own name, or its folder's for <name>/index.mdx. */
export function nameOfPage(file: string): string {
  const { dir, name } = posix.parse(originalOf(file));
  const isIndex = name.toLowerCase() === 'index';
  return !isIndex ? name : dir.split('/').length > 2 ? posix.basename(dir) : 'index';
}

/** None for a collection whose files are not pages. */
export function addressOf(collection: CollectionName, file: string, slug?: string): string | undefined {
  const { prefix, isGeneral } = collections[collection];
  if (prefix === null) return undefined;
  const name = slug ?? nameOfPage(file);
  return isGeneral && name === 'index' ? '/' : `${prefix}/${name}`;
}

/** The same for every way of writing one address that the server answers. */
export const looseAddress = (path: string): string =>
  path
    .toLowerCase()
    .replace(/(\/index)?\.html$|\/index$/, '')
    .replace(/\/$/, '');

export const isReserved = (address: string): boolean =>
  /^\/(api|assets|_blocks)(\/|$)/.test(looseAddress(address)) ||
  [NOT_FOUND_ADDRESS, ...GENERATED_FILES].includes(looseAddress(address));

/** The id of a question on a page that lists it. It outlasts a change of wording. */
export const questionAnchor = (file: string): string =>
  `question-${slugify(posix.parse(originalOf(file)).name)}`;

/** Linking here makes the build write a brochure of that page. */
export const brochureAddress = (address: string): string => `${address === '/' ? '/index' : address}.pdf`;

export const cardAddress = (address: string): string => `/cards${address === '/' ? '/index' : address}.jpg`;

/** Flat files, which every static host serves without a redirect. */
export const htmlFileOf = (address: string): string =>
  address === '/' ? '/index.html' : address.replace(/(\.html|\/)?$/, '.html');

/** Where a build keeps the file that a form gives: beside what is served, not in it. */
export const downloadFileOf = (formId: string): string => `downloads/${formId}`;
