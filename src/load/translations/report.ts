import { shortPath } from '../../common/content-files.ts';
import { languageName } from '../../common/languages.ts';
import { printable } from '../problems.ts';
import type { Schema } from '../read/fields/schemas.ts';
import type { ReadFile } from '../read/file.ts';
import { schemaOf } from '../read/schema-of.ts';
import type { Edition, Survey } from '../survey.ts';
import { wordsIn } from './words.ts';

/** What is left to do for one original in one language. */
export interface TranslationGap {
  language: string;
  original: string;
  /** None while it is missing. */
  file?: string;
  state: 'stale' | 'unmarked' | 'partial' | 'cards' | 'missing';
  /** For a partial one, the paths of the texts that it leaves out. */
  texts?: string[];
}

const HEADINGS: Record<TranslationGap['state'], string> = {
  stale: 'Stale, because the original has changed',
  unmarked: 'Not marked with a version',
  partial: 'Translated in part',
  cards: 'Cards only, so the page is missing',
  missing: 'Missing',
};
const TEXTS_NAMED = 5;

function gapsIn(survey: Survey, edition: Edition): TranslationGap[] {
  const { language } = edition;
  const standings = new Map(edition.standings.map((standing) => [standing.original.file, standing]));
  const merged = new Map([...edition.yamlFiles, ...edition.entries].map((read) => [read.file, read]));
  const hasWords = ({ file, partial }: ReadFile): boolean =>
    wordsIn(partial, schemaOf(file) as Schema, true).length > 0;
  const originals = [
    ...survey.yamlFiles.filter(hasWords),
    ...survey.entries.filter(({ status }) => status !== 'draft'),
  ];
  return originals.flatMap(({ file: original, partial }): TranslationGap[] => {
    const standing = standings.get(original);
    if (!standing) return [{ language, original, state: 'missing' }];
    const { file, state, isCards, schema } = standing;
    const { fields, places: given = {} } = merged.get(file) ?? {};
    // A file with an error has not been laid over its original.
    const texts = (fields === undefined ? [] : wordsIn(partial, schema, true))
      .map(({ path }) => path.join('.'))
      .filter((path) => !given[path]);
    const gap = { language, original, file };
    return [
      ...(state === 'current' ? [] : [{ ...gap, state }]),
      ...(isCards ? [{ ...gap, state: 'cards' as const }] : []),
      ...(!isCards && texts.length > 0 ? [{ ...gap, state: 'partial' as const, texts }] : []),
    ];
  });
}

export const translationGaps = (survey: Survey): TranslationGap[] =>
  survey.editions.flatMap((edition) => gapsIn(survey, edition));

function lineOf({ original, file = original, texts }: TranslationGap): string {
  const more = texts && texts.length > TEXTS_NAMED ? ` and ${texts.length - TEXTS_NAMED} more` : '';
  return printable(
    `    ${shortPath(file)}${texts ? `, without ${texts.slice(0, TEXTS_NAMED).join(', ')}${more}` : ''}`,
  );
}

export function gapsAsText(gaps: TranslationGap[], languages: string[]): string {
  if (languages.length === 0)
    return 'The site has one language. List others under "languages" in content/site.yaml.';
  const reports = languages.map((language) => {
    const lists = Object.entries(HEADINGS).flatMap(([state, heading]) => {
      const found = gaps.filter((gap) => gap.language === language && gap.state === state);
      return found.length > 0 ? [`  ${heading}: ${found.length}`, ...found.map(lineOf)] : [];
    });
    const lines = lists.length > 0 ? lists : ['  Nothing is missing or stale.'];
    return [`${languageName(language)} (${language})`, ...lines].join('\n');
  });
  return reports.join('\n\n');
}
