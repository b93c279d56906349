// Renaming and removing pages, so that no published address is left leading nowhere.
import { posix } from 'node:path';
import { originalOf, translationFile, translationOf } from '../common/languages.ts';
import { formIdOf } from '../load/read/layout.ts';
import type { Source } from '../load/sources/source.ts';
import type { Survey } from '../load/survey.ts';
import { addressOf, isReserved, looseAddress, nameOfPage } from '../model/addresses.ts';
import { applyPatches, type ValueEdit } from '../patch/patch.ts';
import { fieldValues } from '../patch/yaml/values.ts';
import { refuse } from '../server/api/errors.ts';
import { bytesLike } from './changes/encoding.ts';
import { readText } from './changes/texts.ts';
import type { Writes } from './changes/workspace.ts';
import { nameFrom } from './new-page.ts';

const isAt = (address: string) => (other: string) => looseAddress(other) === looseAddress(address);

function edited(source: Source, file: string, edits: ValueEdit[]): Uint8Array {
  let text = readText(source, file) ?? '';
  for (const edit of edits) {
    const values = fieldValues(file, text) ?? refuse(409, `Mend the fields of ${file} first.`);
    text = applyPatches(text, values.patchesFor(edit));
  }
  return bytesLike(source.read(file), text);
}

const appending = (list: string[], held: number, items: string[]): ValueEdit[] =>
  items.map((value, index) => ({ type: 'set', path: [...list, held + index], value }));

export const isRemovable = (file: string, { entries }: Survey): boolean =>
  Boolean(formIdOf(file) ?? translationOf(file)) ||
  entries.some((one) => one.file === file && one.address !== '/');

/** A file and its translations, also those into a language that the site no longer lists. */
const inEveryLanguage = (source: Source, file: string): string[] =>
  source.list('content').filter((one) => originalOf(one) === file);

function retiring({ project, data }: Survey, addresses: string[]): Writes {
  const { file, partial = [] } = data.retired;
  const retired = partial as (string | undefined)[];
  const added = addresses.filter((address) => !retired.includes(address));
  return { [file]: edited(project.source, file, appending([], retired.length, added)) };
}

/** Gives a page a new address, and keeps its old one as an alias. */
export function planRename(survey: Survey, file: string, typed: string): { file: string; writes: Writes } {
  const { source } = survey.project;
  if (translationOf(file)) refuse(409, 'A translation takes its address from its original. Rename that.');
  const page = survey.pages.find((one) => one.file === file) ?? refuse(404, 'There is no such page.');
  if (!isRemovable(file, survey)) refuse(409, 'The home page keeps its address.');
  const name = nameFrom(typed) || refuse(400, 'An address takes only English letters, digits and hyphens.');
  const address = addressOf(page.collection, file, name) as string;
  if (isAt(address)(page.address)) refuse(409, 'That is its address already.');
  if (isReserved(address)) refuse(409, `The site needs ${address} for itself.`);
  const holder = survey.pages.find(
    (one) => one !== page && [one.address, ...one.aliases].some(isAt(address)),
  );
  if (holder) refuse(409, `${address} already belongs to ${holder.file}.`);

  const edits = appending(['aliases'], page.aliases.length, [page.address]);
  const former = page.aliases.findIndex(isAt(address));
  if (former >= 0) edits.push({ type: 'remove', path: ['aliases', former] });
  if (page.loose.slug) edits.push({ type: 'set', path: ['slug'], value: name });
  const bytes = edited(source, file, edits);
  if (page.loose.slug) return { file, writes: { [file]: bytes } };

  const { dir, base, ext, name: stem } = posix.parse(file);
  const hasFolder = nameOfPage(file) !== stem;
  const folder = posix.join(dir, '..', name);
  const renamed = hasFolder ? `${folder}/${base}` : `${dir}/${name}${ext}`;
  const moving = hasFolder
    ? source.list('content').filter((one) => one.startsWith(`${dir}/`))
    : inEveryLanguage(source, file);
  const writes: Writes = {};
  for (const from of moving) {
    const language = translationOf(from)?.language;
    const beside = language ? translationFile(renamed, language) : renamed;
    const to = hasFolder ? folder + from.slice(dir.length) : beside;
    if (source.stat(to)) refuse(409, `${to} already exists.`);
    Object.assign(writes, { [from]: null, [to]: from === file ? bytes : source.read(from) });
  }
  return { file: renamed, writes };
}

/** The address of a translated page that is published is retired, since only an original has aliases. */
function removingTranslation(survey: Survey, file: string): Writes {
  const page = survey.editions.flatMap(({ live }) => live).find((one) => one.file === file);
  return { [file]: null, ...(page && retiring(survey, [page.address])) };
}

/** Removes a file with its translations. A page's addresses go to the page at `leadsTo`, or with none are retired. */
export function planRemoval(survey: Survey, file: string, leadsTo?: string): Writes {
  const { source } = survey.project;
  if (!isRemovable(file, survey)) refuse(409, 'This file cannot be removed.');
  if (translationOf(file)) return removingTranslation(survey, file);
  const removed: Writes = Object.fromEntries(inEveryLanguage(source, file).map((one) => [one, null]));
  const page = survey.pages.find((one) => one.file === file);
  if (!page) return removed;

  const { address, aliases, status } = page;
  const addresses = [address, ...aliases];
  if (!leadsTo) return status === 'published' ? { ...removed, ...retiring(survey, addresses) } : removed;
  const heir =
    survey.live.find((one) => one.address === leadsTo && one.file !== file) ??
    refuse(400, 'Choose another page that is published.');
  const edits = appending(['aliases'], heir.aliases.length, addresses);
  return { ...removed, [heir.file]: edited(source, heir.file, edits) };
}
