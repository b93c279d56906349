import { collections, dayOf, type CollectionName } from '../model/collections/index.ts';
import type { SiteData } from '../model/data/index.ts';
import type { Entry } from '../model/site.ts';
import { addressOf, looseAddress } from '../model/addresses.ts';
import { assignIds, type Ids } from './check/ids.ts';
import { withoutEmptyLists, type Emptiness } from './empty-lists.ts';
import { dayAt } from '../common/days.ts';
import { collectFacts, fillFacts } from '../model/facts.ts';
import { recall } from './memory.ts';
import { error, FILE_START, type Position, type Problem } from './problems.ts';
import type { Project } from './project.ts';
import { languagesIn, readContent, type Content } from './read/content.ts';
import type { ReadEntry, ReadFile } from './read/file.ts';
import type { OnParsed } from './read/mdx-faults/recover.ts';
import { LineIndex } from './read/positions.ts';
import { surveyEdition, type Edition } from './translations/survey-edition.ts';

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

export async function surveyContent(project: Project, now: Date, onParsed?: OnParsed): Promise<Survey> {
  const content = await readContent(project, onParsed);
  const valid: Partial<SiteData> = Object.fromEntries(
    Object.entries(content.data).map(([name, { fields }]) => [name, fields]),
  );
  const today = dayAt(now.getTime(), valid.company?.timeZone ?? 'UTC');

  const standing = content.entries.map((read) => {
    const loose = (read.partial ?? {}) as LooseFields;
    return { ...read, ...standingOf(read.collection, read.file, loose, today), loose };
  });
  const listed = new Map(
    Object.keys(collections).map((name) => [
      name,
      standing.filter(
        ({ collection, status, loose }) => collection === name && status === 'published' && !loose.unlisted,
      ),
    ]),
  );
  const counts = Object.fromEntries([...listed].map(([name, { length }]) => [name, length]));
  const empty = Object.keys(counts).filter((name) => counts[name] === 0);
  const facts = collectFacts(valid, counts);
  const factsVersion = JSON.stringify(facts);
  const entries = standing.map((entry) => {
    const hasOthers = listed.get(entry.collection)?.some((other) => other !== entry);
    const isAlone =
      Boolean(collections[entry.collection].showsOthers) && entry.status === 'published' && !hasOthers;
    const inputs = [entry.outline, factsVersion, isAlone];
    const { problems, ...ids } = recall(project.memory, `ids ${entry.file}`, inputs, () =>
      assignIds({ ...entry, outline: fillFacts(entry.outline, facts) }, isAlone),
    );
    content.problems.push(...problems);
    return { ...entry, ...ids, ...withoutEmptyLists(ids.outline, entry.address, empty, valid) };
  });
  const pages = entries.filter((entry): entry is SurveyedPage => entry.address !== undefined);
  const live = pages.filter(({ status }) => status === 'published');
  // Few links need them, and an editor surveys at each keystroke.
  let addresses: Set<string> | undefined;
  const indexes = (): Set<string> =>
    (addresses ??= new Set(
      Object.values(collections).flatMap(({ name, indexes }) => {
        const all =
          indexes && listed.get(name)?.map(({ loose }) => ({ fields: fillFacts(loose, facts) as object }));
        return all ? indexes.addresses(all) : [];
      }),
    ));
  const taken = new Set(live.flatMap(({ address, aliases }) => [address, ...aliases].map(looseAddress)));
  const deletedSamples = new Set(valid.samples?.map(looseAddress).filter((address) => !taken.has(address)));
  const base = {
    ...content,
    project,
    today,
    entries,
    pages,
    live,
    valid,
    facts,
    indexes,
    deletedSamples,
    editions: [],
  };
  return {
    ...base,
    editions: languagesIn(content.data).map((language) => surveyEdition(base, language, counts)),
  };
}
