// A translation says in a comment which version of its original it follows, because a list has no room for a field.
import { oneLine } from '../../common/one-line.ts';
import { PAGE_FILE } from '../../common/content-files.ts';
import { hashOf } from '../cache.ts';
import type { Position } from '../problems.ts';
import type { Schema } from '../read/fields/schemas.ts';
import type { ReadFile } from '../read/file.ts';
import { wordsIn } from './words.ts';

const VERSION_NOTE = /^# *Translated from version ([0-9a-f]{12})\b.*/im;
const MODEL_NOTE = /^# *Translated by a model\b.*/im;
const HALF = 6;

export const versionNote = (version: string): string =>
  `# Translated from version ${version} of the original.`;

/** What a translator reads: a line for each text of the fields, and one for each paragraph of the body. */
export function linesToTranslate(
  { partial, body = '' }: Pick<ReadFile, 'partial'> & { body?: string },
  schema: Schema,
): { fields: string[]; body: string[] } {
  const nameOf = (path: (string | number)[]): string =>
    path.filter((step) => typeof step === 'string').join('.');
  return {
    fields: wordsIn(partial, schema).map(
      ({ path, text }) => `${nameOf(path)}: ${oneLine([text].flat().join(' · '))}`,
    ),
    body: body
      .split(/\n\s*\n|\n(?=\s*(?:<|\||[-*] |\d+\. ))/)
      .map(oneLine)
      .filter(Boolean),
  };
}

/** Changes with an original's words alone. Its first half is for the fields, and its second for the body. */
export function versionOfWords(original: Parameters<typeof linesToTranslate>[0], schema: Schema): string {
  const { fields, body } = linesToTranslate(original, schema);
  return [fields.join('\n'), body.join(' ')].map((part) => hashOf(part).slice(0, HALF)).join('');
}

/** A translation of the cards alone does not age with the body. */
export const isSameVersion = (one: string, other: string, isCards: boolean): boolean =>
  isCards ? one.slice(0, HALF) === other.slice(0, HALF) : one === other;

/** In a page's body, a line that starts with # is a heading. */
const yamlOf = (file: string, text: string): string =>
  PAGE_FILE.test(file) ? (/^\s*---[^]*?\n---/.exec(text)?.[0] ?? '') : text;

export interface Notes {
  follows?: { version: string; at: Position };
  /** Where it says that no native speaker has read it. */
  byModel?: Position;
}

export function notesIn(file: string, text: string): Notes {
  const yaml = yamlOf(file, text);
  const [version, model] = [VERSION_NOTE.exec(yaml), MODEL_NOTE.exec(yaml)];
  const placeOf = ({ index }: RegExpExecArray): Position => ({
    line: yaml.slice(0, index).split('\n').length,
    column: 1,
  });
  return {
    follows: version ? { version: (version[1] ?? '').toLowerCase(), at: placeOf(version) } : undefined,
    byModel: model ? placeOf(model) : undefined,
  };
}

/** The translation's text, saying that it follows this version. */
export function markCurrent(file: string, text: string, version: string): string {
  const note = versionNote(version);
  if (notesIn(file, text).follows) return text.replace(VERSION_NOTE, note);
  if (!PAGE_FILE.test(file)) return `${note}\n${text}`;
  return yamlOf(file, text)
    ? text.replace(/---.*\n/, (fence) => `${fence}${note}\n`)
    : `---\n${note}\n---\n\n${text}`;
}
