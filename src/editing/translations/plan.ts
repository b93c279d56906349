import { stringify } from 'yaml';
import { languageName, translationFile, withPrefix } from '../../common/languages.ts';
import { OperatorError } from '../../common/operator-error.ts';
import type { Wording } from '../../common/wording.ts';
import { translatingOf } from '../../load/read/fields/schemas.ts';
import type { Survey } from '../../load/survey.ts';
import { versionNote, versionOfWords } from '../../load/translations/version.ts';
import { stubOf, withNamesakes } from '../../patch/translation/items.ts';
import { bodyStart } from '../../patch/yaml/frontmatter.ts';
import { languageCalled, originalCalled } from './asked.ts';
import { wordingOf } from './wording.ts';

export interface NewTranslation {
  /** A file, or a page's address. */
  original: string;
  /** Its code, or its name. */
  language: string;
  /** Only the fields, which a page's cards show. */
  isCards?: boolean;
}

export interface TranslationPlan {
  file: string;
  /** None unless it is a page of its own. */
  address?: string;
  isDraft?: boolean;
  /** It starts empty, because it owes nothing to its original. */
  isVocabulary?: boolean;
  writes: Record<string, Uint8Array>;
}

/** The original's words, laid out as a translation gives them. */
function toOverwrite(wording: Wording): unknown {
  if (wording.is === 'subject') return wording.link;
  if (wording.is === 'list') {
    const worded = wording.items.filter(({ fields }) => Object.keys(fields).length > 0);
    return withNamesakes(wording.items, worded).map(toOverwrite);
  }
  if (wording.is !== 'group') return wording.text;
  const fields = Object.entries(wording.fields).map(([name, field]) => [name, toOverwrite(field)]);
  return { ...stubOf(wording), ...Object.fromEntries(fields.filter(([, words]) => words !== undefined)) };
}

const yamlOf = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

/** A translation that still has its original's words. It writes nothing, and takes no file that is in use. */
export function planTranslation(survey: Survey, wanted: NewTranslation): TranslationPlan {
  const { read, schema } = originalCalled(wanted.original, survey);
  const language = languageCalled(wanted.language, survey);
  const file = translationFile(read.file, language);
  if (survey.project.source.stat(file))
    throw new OperatorError(`${file} already exists. Nothing was written: carry on in that file.`);
  if (read.fields === undefined)
    throw new OperatorError(`The fields of ${read.file} have an error. Mend it first.`);
  const wording = wordingOf(read.partial, schema);
  if (!wording) throw new OperatorError(`${read.file} has no words to translate.`);

  const planned = (text: string): TranslationPlan => ({ file, writes: { [file]: Buffer.from(text) } });
  if (translatingOf(schema) === 'own') {
    const note = `# The words that visitors use in ${languageName(language)}. This is no translation of ${read.file}.\n`;
    return { ...planned(note), isVocabulary: true };
  }
  const note = versionNote(versionOfWords(read, schema));
  if (!('body' in read)) return planned(`${note}\n${yamlOf(toOverwrite(wording))}`);

  const text = survey.texts.get(read.file) ?? '';
  const body = wanted.isCards ? '' : text.slice(bodyStart(text));
  const fields = yamlOf({ ...(toOverwrite(wording) as object), draft: true });
  const address = read.address && !wanted.isCards ? withPrefix(`/${language}`, read.address) : undefined;
  return { ...planned(`---\n${note}\n${fields}---\n${body}`), address, isDraft: true };
}
