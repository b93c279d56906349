import type { z } from 'zod';
import { originalOf, translationOf, withPrefix } from '../../common/languages.ts';
import { collections } from '../../model/collections/index.ts';
import { dataFiles, type DataName } from '../../model/data/index.ts';
import { collectFacts, fillFacts } from '../../model/facts.ts';
import { formFile } from '../../model/forms/definition.ts';
import { assignIds } from '../check/ids.ts';
import { withoutEmptyLists } from '../empty-lists.ts';
import { recall } from '../memory.ts';
import type { Problem } from '../problems.ts';
import { translatingOf } from '../read/fields/schemas.ts';
import type { ReadEntry, ReadFile } from '../read/file.ts';
import type { OutlinePart } from '../read/outline.ts';
import type { Edition, LooseFields, Survey, SurveyedEntry, SurveyedPage, Translation } from '../survey.ts';
import { layOver } from './lay-over.ts';
import { withCurrentBody } from './outdated-body.ts';
import { isSameVersion, notesIn, versionOfWords } from './version.ts';

export const shapeOfOutline = (outline: OutlinePart[]): string =>
  outline.map(({ kind, depth }) => `${kind}${depth}`).join();

/** A link to a section then works in every language. */
function withIdsOf(original: OutlinePart[], outline: OutlinePart[]): OutlinePart[] {
  if (shapeOfOutline(original) !== shapeOfOutline(outline)) return outline;
  const free = original.map(({ id }) => (outline.some((part) => part.id === id) ? undefined : id));
  return outline.map((part, at) => ({ ...part, id: part.id ?? free[at] }));
}

/** `counts` is the number of listed files in each collection. */
export function surveyEdition(base: Survey, language: string, counts: Record<string, number>): Edition {
  // Its own, or each language's results would push out the others'.
  const memory =
    base.project.memory && recall(base.project.memory, `memory ${language}`, [], () => new Map());
  const byOriginal = new Map(
    base.translations
      .filter(({ file }) => translationOf(file)?.language === language)
      .map((read) => [originalOf(read.file), read]),
  );
  const standings: Translation[] = [];
  const problems: Problem[] = [];

  function translate<Read extends ReadFile>(
    original: ReadFile | SurveyedEntry,
    schema: z.ZodType,
  ): (Read & { isCards: boolean; isStale: boolean }) | undefined {
    const own = byOriginal.get(original.file) as Read | undefined;
    if (!own) return undefined;
    const { file } = own;
    const { read, standing } = recall(memory, `laid ${file}`, [own, original.references], () => {
      const isCards =
        'body' in original && original.body.trim() !== '' && !(own as Partial<ReadEntry>).body?.trim();
      const notes = notesIn(file, base.texts.get(file) ?? '');
      const version = versionOfWords(original, schema);
      const isCurrent = notes.follows && isSameVersion(notes.follows.version, version, isCards);
      const haveFieldsChanged = !isSameVersion(notes.follows?.version ?? version, version, true);
      const state: Translation['state'] = isCurrent ? 'current' : notes.follows ? 'stale' : 'unmarked';
      return {
        read: { ...layOver(original, own, schema, haveFieldsChanged), isCards, isStale: state === 'stale' },
        standing: { ...notes, file, language, own, schema, isCards, version, state },
      };
    });
    if (translatingOf(schema) !== 'own') standings.push({ ...standing, original });
    problems.push(...read.problems);
    return read;
  }

  const data = { ...base.data };
  for (const name of Object.keys(data) as DataName[])
    data[name] = translate(base.data[name], dataFiles[name].schema) ?? base.data[name];
  const forms = new Map([...base.forms].map(([id, read]) => [id, translate(read, formFile) ?? read]));
  const yamlFiles = [...Object.values(data), ...forms.values()].filter(({ file }) => translationOf(file));
  if (data.company.fields) data.company = { ...data.company, fields: { ...data.company.fields, language } };
  const valid: Survey['valid'] = Object.fromEntries(
    Object.entries(data).map(([name, { fields }]) => [name, fields]),
  );
  const facts = collectFacts(valid, counts);
  const factsVersion = JSON.stringify(facts);
  const empty = Object.keys(counts).filter((name) => counts[name] === 0);
  const prefixed = (address: string): string => withPrefix(`/${language}`, address);

  const entries = base.entries.flatMap((original): SurveyedEntry[] => {
    const read = translate<ReadEntry>(original, collections[original.collection].schema);
    if (!read) return [];
    const loose = (read.partial ?? {}) as LooseFields;
    const isAlone = original.movedAnchors.has('related');
    const inputs = [read, original.anchors, factsVersion];
    const { problems: taken, ...ids } = recall(memory, `ids ${read.file}`, inputs, () => {
      const outline = withIdsOf(original.outline, fillFacts(read.outline, facts));
      return assignIds({ ...read, loose, address: original.address, outline }, isAlone);
    });
    problems.push(...taken);
    const isPage = original.address !== undefined && !read.isCards;
    const entry: SurveyedEntry = {
      ...read,
      ...ids,
      ...withoutEmptyLists(ids.outline, original.address, empty, base.valid),
      loose,
      day: original.day,
      status: loose.draft || original.status === 'draft' ? 'draft' : original.status,
      address: isPage ? prefixed(original.address ?? '') : undefined,
      aliases: isPage ? original.aliases.filter(Boolean).map(prefixed) : [],
    };
    if (!read.isStale || read.isCards) return [entry];
    const current = withCurrentBody(entry, original, base);
    problems.push(...current.problems);
    return [current.entry];
  });
  const pages = entries.filter((entry): entry is SurveyedPage => entry.address !== undefined);
  return {
    ...base,
    ...{ language, standings, problems, data, forms, yamlFiles, valid, facts, entries, pages },
    project: { ...base.project, memory },
    live: pages.filter(({ status }) => status === 'published'),
    texts: new Map([...byOriginal.values()].map(({ file }) => [file, base.texts.get(file) ?? ''])),
    editions: [],
  };
}
