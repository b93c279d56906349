import { blocks } from '../blocks/index.ts';
import { capitalised } from '../common/capitalised.ts';
import { shortPath } from '../common/content-files.ts';
import { codeOf } from '../common/languages.ts';
import { pick } from '../common/values.ts';
import { collectionOf, IMAGE_FILE, mayBeDownload } from '../load/read/layout.ts';
import type { Survey, SurveyedEntry } from '../load/survey.ts';
import { collections, definitionOf } from '../model/collections/index.ts';
import { dataFiles } from '../model/data/index.ts';
import type { Catalog, Definitions, ListedFile, Option } from '../model/editor/files.ts';
import { fillFacts } from '../model/facts.ts';
import { jsonSchemaOf } from '../model/fields.ts';
import { kinds } from './new-page.ts';
import { withTranslations } from './translations/listed.ts';

const inWords = (name: string): string => capitalised(name.replaceAll('-', ' '));

export const definitions = (): Definitions => ({
  blocks: [...blocks].map(([name, { description, size, holds, props, example }]) => ({
    name,
    description,
    size,
    holds,
    example,
    props: jsonSchemaOf(props),
  })),
  kinds: kinds.map((kind) => ({ kind, noun: inWords(kind) })),
});

/** A file that is invalid may lack its title. */
function titleOf(fields: unknown, field: string, file: string, { facts }: Survey): string {
  const title = (fields as Record<string, unknown> | undefined)?.[field];
  return typeof title === 'string' ? fillFacts(title, facts) : shortPath(file);
}

function listedEntry(entry: SurveyedEntry, survey: Survey): ListedFile {
  const { file, address, status, collection, loose } = entry;
  return {
    file,
    address,
    title: titleOf(loose, definitionOf(entry).titledBy, file, survey),
    // A very short name, such as faq, is an abbreviation.
    group: collection.length > 3 ? inWords(collection) : collection.toUpperCase(),
    status: status === 'published' ? undefined : status,
  };
}

/** General pages first, with the home page at their head, and then the data that all pages share. */
export function listFiles(survey: Survey): ListedFile[] {
  const entries = survey.entries.toSorted(
    (a, b) =>
      Number(b.address === '/') - Number(a.address === '/') || (b.day ?? '').localeCompare(a.day ?? ''),
  );
  const listed = (isGeneral: boolean): ListedFile[] =>
    Object.values(collections)
      .filter((collection) => Boolean(collection.isGeneral) === isGeneral)
      .flatMap(({ name }) => entries.filter(({ collection }) => collection === name))
      .map((entry) => listedEntry(entry, survey));
  const data = Object.values(dataFiles).map(({ path, title }) => ({
    file: `content/${path}`,
    title,
    group: 'Company and data',
  }));
  const forms = [...survey.forms.values()].map(({ file, partial }) => ({
    file,
    title: titleOf(partial, 'title', file, survey),
    group: 'Forms',
  }));
  return withTranslations([...listed(true), ...data, ...listed(false), ...forms], survey);
}

/** The firm's own come before those that are built in. */
export const factOptions = ({ facts, valid }: Survey): Option[] =>
  Object.entries({ ...pick(facts, ...Object.keys(valid.facts ?? {})), ...facts }).map(([value, label]) => ({
    value,
    label,
  }));

export function catalogOf(survey: Survey): Catalog {
  const { pages, facts, valid, forms } = survey;
  const inContent = [...survey.files].filter((file) => file.startsWith('content/'));
  const links = pages.flatMap((page): Option[] => {
    const { title } = listedEntry(page, survey);
    const sections = definitionOf(page).isProse ? [] : page.outline.filter(({ id, title }) => id && title);
    return [
      { value: page.address, label: title },
      ...sections.map((part) => ({ value: `${page.address}#${part.id}`, label: `${title} › ${part.title}` })),
    ];
  });
  return {
    files: listFiles(survey),
    links,
    language: codeOf(valid.company?.language ?? 'en'),
    languages: survey.editions.map(({ language }) => language),
    facts: factOptions(survey),
    authors: Object.entries(valid.authors ?? {}).map(([value, { name }]) => ({
      value,
      label: fillFacts(name, facts),
    })),
    forms: [...forms].map(([value, { file, partial }]) => ({
      value,
      label: titleOf(partial, 'title', file, survey),
    })),
    pictures: inContent.filter((file) => IMAGE_FILE.test(file)),
    downloads: inContent.filter(mayBeDownload),
  };
}

export function categoriesOf(file: string, { valid: { texts } }: Survey): Option[] {
  const collection = collectionOf(file);
  return Object.entries((collection && texts && collections[collection].categories?.(texts)) ?? {})
    .filter(([value]) => value !== 'all')
    .map(([value, words]) => ({ value, label: (words as { label?: string }).label ?? String(words) }));
}
