import type { z } from 'zod';
import { addressOf } from '../model/addresses.ts';
import { dayOf, type CollectionName } from '../model/collections/index.ts';
import type { SiteData } from '../model/data/index.ts';
import type { Entry } from '../model/site.ts';
import type { Ids } from './check/ids.ts';
import type { Emptiness } from './empty-lists.ts';
import { error, FILE_START, type Position, type Problem } from './problems.ts';
import type { Project } from './project.ts';
import type { Content } from './read/content.ts';
import type { ReadEntry, ReadFile } from './read/file.ts';
import { LineIndex } from './read/positions.ts';
import type { Notes } from './translations/version.ts';

/** The fields that rules look at. They come from a file that may be invalid, so any can be absent. */
export interface LooseFields {
  title?: string;
  heading?: string;
  description?: string;
  slug?: string;
  aliases?: (string | undefined)[];
  related?: unknown[];
  draft?: boolean;
  updated?: string;
  unlisted?: boolean;
  unconfirmed?: boolean;
  reviewBy?: string;
  image?: string;
  imageAlt?: string;
}

interface Standing {
  address: string | undefined;
  aliases: string[];
  status: Entry['status'];
  /** The day of publication, where its collection has one. */
  day: string | undefined;
}

export interface SurveyedEntry extends ReadEntry, Standing, Ids, Emptiness {
  loose: LooseFields;
  /** It is a translation whose original has changed since. */
  isStale?: boolean;
}

export type SurveyedPage = SurveyedEntry & { address: string };

/** All that is known about the content, valid or not, drafts included. Rules read it; it is never published. */
export interface Survey extends Omit<Content, 'entries'> {
  project: Project;
  /** In the site's time zone. */
  today: string;
  entries: SurveyedEntry[];
  pages: SurveyedPage[];
  /** The pages that are published. */
  live: SurveyedPage[];
  /** The data files that are valid. */
  valid: Partial<SiteData>;
  facts: Record<string, string>;
  /** The addresses of the lists that the build makes by itself. */
  indexes(): ReadonlySet<string>;
  /** Those of data/samples.yaml that are no longer published, as loose addresses. */
  deletedSamples: ReadonlySet<string>;
  /** One for each further language. */
  editions: Edition[];
}

export interface Translation extends Notes {
  file: string;
  language: string;
  /** As it reads by itself. */
  own: ReadFile | ReadEntry;
  original: ReadFile | SurveyedEntry;
  schema: z.ZodType;
  /** It has no body, so it translates its page's cards, and the page stays in the site's own language. */
  isCards: boolean;
  /** That of the original as it is now. */
  version: string;
  /** `unmarked` does not say which version it follows. */
  state: 'current' | 'stale' | 'unmarked';
}

/** The content in one further language. Its entries and `yamlFiles` are its translations alone, each laid over its original. */
export interface Edition extends Survey {
  language: string;
  /** Without a file that owes nothing to its original, such as the synonyms. */
  standings: Translation[];
}

/** What a rule yields. check/rules.ts lists the rules. */
export type Problems = Iterable<Problem>;

/** `path` is as in plans.0.id. A field that is left out is placed at the top of the fields. */
export const placeOf = ({ places }: ReadFile, path: string): Position =>
  places[path] ?? places[''] ?? FILE_START;

export const errorAt = (read: ReadFile, path: string, message: string, hint: string): Problem =>
  error(read.file, placeOf(read, path), message, hint);

export const warningAt: typeof errorAt = (...details) => ({ ...errorAt(...details), severity: 'warning' });

/** Each place where a file's text, as typed, matches a global pattern. */
export function matchesIn(
  { texts }: Survey,
  file: string,
  pattern: RegExp,
): { at: Position; found: string }[] {
  const text = texts.get(file) ?? '';
  const index = new LineIndex(text);
  return [...text.matchAll(pattern)].map((match) => ({ at: index.positionOf(match.index), found: match[0] }));
}

export function standingOf(
  collection: CollectionName,
  file: string,
  fields: LooseFields,
  today: string,
): Standing {
  const day = dayOf({ collection, fields });
  return {
    day,
    address: addressOf(collection, file, fields.slug),
    aliases: (fields.aliases ?? []).map((alias = '') => alias.replace(/\/$/, '')),
    status: fields.draft ? 'draft' : day && day > today ? 'scheduled' : 'published',
  };
}
