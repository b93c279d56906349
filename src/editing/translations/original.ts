import { translationOf } from '../../common/languages.ts';
import { translatingOf } from '../../load/read/fields/schemas.ts';
import type { ReadFile } from '../../load/read/file.ts';
import type { Survey } from '../../load/survey.ts';
import type { Original } from '../../model/editor/files.ts';
import { factOptions } from '../catalog.ts';
import { schemaOf } from '../../load/read/schema-of.ts';
import { wordingOf } from './wording.ts';

const readOf = (file: string | undefined, { entries, yamlFiles }: Survey): ReadFile | undefined =>
  [...entries, ...yamlFiles].find((one) => one.file === file);

/** True for an original that has words, on a site with a further language. */
export function isTranslatable(file: string, survey: Survey): boolean {
  const [read, schema] = [readOf(file, survey), schemaOf(file)];
  return Boolean(survey.editions.length > 0 && read && schema && wordingOf(read.partial, schema));
}

/** None unless the file translates one into a language of the site. */
export function originalFor(file: string, survey: Survey): Original | undefined {
  const { original, language } = translationOf(file) ?? {};
  const edition = survey.editions.find((one) => one.language === language);
  const read = readOf(original, survey);
  const schema = schemaOf(file);
  if (!edition || !read || !schema || translatingOf(schema) === 'own') return undefined;
  return {
    file: read.file,
    text: survey.texts.get(read.file) ?? '',
    wording: read.fields === undefined ? undefined : wordingOf(read.partial, schema),
    facts: factOptions(edition),
  };
}
