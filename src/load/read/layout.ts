import { posix } from 'node:path';
import { PAGE_FILE, shortPath, TEXT_FILE } from '../../common/content-files.ts';
import { originalOf } from '../../common/languages.ts';
import { collections, type CollectionName } from '../../model/collections/index.ts';
import { dataFiles } from '../../model/data/index.ts';
import { plainName } from '../../common/plain-name.ts';
import { nameOfPage } from '../../model/addresses.ts';
import { error, FILE_START, type Problem } from '../problems.ts';
import { likely, oneOf } from '../suggest.ts';

export const IMAGE_FILE = /\.(png|jpe?g|webp|avif|gif|svg|tiff?)$/i;
/** What systems and editors leave behind, and notes for other writers. */
const IGNORED =
  /(^|\/)(\.|~\$|#.*#$|__MACOSX\/)|(~|\.(bak|backup|swp|swo|tmp|orig|rej|old)|:Zone\.Identifier|\/(Thumbs\.db|desktop\.ini|Icon\r|README\.md))$/i;

const folders = Object.keys(collections);
const dataPaths: string[] = Object.values(dataFiles).map(({ path }) => `content/${path}`);

export const isIgnored = (file: string): boolean => IGNORED.test(file);

export const stemOf = (path: string): string => posix.parse(path).name.toLowerCase();

export function collectionOf(file: string): CollectionName | undefined {
  const [top, folder = '', ...rest] = file.split('/');
  const isEntry = top === 'content' && rest.length > 0 && PAGE_FILE.test(file) && !isIgnored(file);
  return isEntry && Object.hasOwn(collections, folder) ? (folder as CollectionName) : undefined;
}

export const FORMS_FOLDER = 'content/forms/';

export const formIdOf = (file: string): string | undefined =>
  /^content\/forms\/([a-z0-9]+(?:-[a-z0-9]+)*)\.yaml$/.exec(file)?.[1];

export const mayBeDownload = (file: string): boolean =>
  file.startsWith(FORMS_FOLDER) && !TEXT_FILE.test(file);

const workingName = (name: string): string => plainName(name) || 'a-name-in-english-letters';

function entryProblem(file: string, collection: CollectionName): [string, string] | undefined {
  const name = nameOfPage(file);
  const depth = file.split('/').length - 3;
  if (depth > 1 || (depth === 1 && name !== file.split('/')[2])) {
    return [
      'A page cannot sit in a folder of its own choosing: its address comes from its name alone.',
      `Move it to content/${collection}/${posix.basename(file)}. To keep its pictures together, name it content/${collection}/${workingName(name)}/index.mdx.`,
    ];
  }
  if (/^[A-Za-z0-9][\w-]*$/.test(name)) return undefined;
  return [
    `"${name}" cannot be part of an address, which takes only English letters, digits and hyphens.`,
    `Rename it to ${workingName(name)}${depth === 0 ? '.mdx' : ''}`,
  ];
}

function strayProblem(file: string): [string, string] {
  const [, folder = '', ...rest] = file.split('/');
  if (PAGE_FILE.test(file)) {
    const meant = rest.length > 0 ? likely(folder, folders) : undefined;
    return [
      'This page is not in a folder that the site reads.',
      meant
        ? `Did you mean content/${meant}/?`
        : `Move it to one of these folders of content/: ${oneOf(folders)}.`,
    ];
  }
  if (/^content\/forms?\//i.test(file) && /\.ya?ml$/i.test(file)) {
    const name = workingName(posix.parse(file).name);
    return ['The site does not read a form of this name.', `Rename it to ${FORMS_FOLDER}${name}.yaml`];
  }
  if (/\.(ya?ml|json)$/i.test(file)) {
    const meant = dataPaths.find((path) => likely(posix.parse(file).name, [posix.parse(path).name]));
    const names = dataPaths.map((path) => shortPath(path));
    return [
      'The site does not read this data file.',
      meant ? `Did you mean ${meant}?` : `The data files are ${names.join(', ')}. A form goes in forms/.`,
    ];
  }
  if (/\.(heic|heif|bmp|psd|dng)$/i.test(file)) {
    return ['The site cannot use this kind of picture.', 'Export it as JPEG or PNG, and delete this file.'];
  }
  const isText = /\.(docx?|odt|rtf|txt|pages|html?|markdown)$|\/[^.]*$/i.test(file);
  const name = workingName(posix.parse(file).name.replace(PAGE_FILE, ''));
  return [
    'This file does not belong in content/, which holds pages (.mdx), data (.yaml) and pictures.',
    `${isText ? `To publish it, put its text in ${name}.mdx. ` : ''}To offer it as a download, move it to public/.`,
  ];
}

/** Says what is wrong with a file's name or place under content/. */
export function layoutProblem(file: string): Problem | undefined {
  const collection = collectionOf(file);
  if (!collection && (isIgnored(file) || IMAGE_FILE.test(file) || dataPaths.includes(originalOf(file))))
    return undefined;
  if (formIdOf(originalOf(file)) || mayBeDownload(file)) return undefined;
  const wording = collection ? entryProblem(file, collection) : strayProblem(file);
  return wording && error(file, FILE_START, ...wording);
}
