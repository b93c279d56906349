import type { z } from 'zod';
import { PAGE_FILE } from '../../common/content-files.ts';
import { collections, type CollectionName } from '../../model/collections/index.ts';
import { dataFiles, type DataName } from '../../model/data/index.ts';
import { FACT_MARK } from '../../model/facts.ts';
import { formFile } from '../../model/forms/definition.ts';
import { inspectBody } from './body.ts';
import { checkEmptied } from './emptied.ts';
import { conform, type Conformed } from './fields/conform.ts';
import { checkForeignMarks } from './foreign-marks.ts';
import { splitFrontmatter } from './frontmatter.ts';
import { headingsInCode } from './indentation.ts';
import { noFindings, UNREADABLE, type Findings } from './located.ts';
import { parseBody, type OnParsed } from './mdx-faults/recover.ts';
import { anchorsOf, footnotesOf } from './mdx.ts';
import { outlineOf, type OutlinePart } from './outline.ts';
import { readYaml } from './yaml/parse.ts';

/** All that one file says by itself. It depends on nothing but the file's text, so it can be cached. */
export type ReadFile = Findings & Conformed<unknown>;

export interface ReadEntry extends ReadFile {
  collection: CollectionName;
  body: string;
  outline: OutlinePart[];
  footnotes: string[];
  /** The ids that its HTML gives. */
  ownIds: string[];
  /** The lines of its indented code that look like headings. */
  headingsInCode: string[];
  /** The name of each, as often as it is used. */
  blocks: string[];
  /** The ids of the facts in its body. */
  factIds: string[];
  /** False when a fault may have hidden a heading or an id. */
  outlineIsWhole: boolean;
}

/** `text` is none for a file that cannot be read as text, which has been reported already. */
export function readDataFile(name: DataName, file: string, text: string | undefined): ReadFile {
  const findings = noFindings(file);
  const located = text === undefined ? UNREADABLE : readYaml(text, findings);
  const read = conform(located, dataFiles[name].schema, findings);
  if (read.fields !== undefined && !('optional' in dataFiles[name]))
    checkEmptied(located, read.fields, findings);
  return { ...findings, ...read };
}

export function readFormFile(file: string, text: string | undefined): ReadFile {
  const findings = noFindings(file);
  const read = conform(text === undefined ? UNREADABLE : readYaml(text, findings), formFile, findings);
  return { ...findings, ...read };
}

/** Only the fields of a file, as far as they can be read, and its body as typed. For a version of the past. */
export function readTyped(file: string, text: string, schema: z.ZodType): { partial: unknown; body: string } {
  const findings = noFindings(file);
  const { fields, body } = PAGE_FILE.test(file)
    ? splitFrontmatter(text, findings)
    : { fields: readYaml(text, findings), body: '' };
  return { partial: conform(fields, schema, findings).partial, body };
}

export function readEntry(
  collection: CollectionName,
  file: string,
  text: string | undefined,
  onParsed?: OnParsed,
): ReadEntry {
  const findings = noFindings(file);
  const unread = {
    body: '',
    outline: [],
    footnotes: [],
    ownIds: [],
    headingsInCode: [],
    blocks: [],
    factIds: [],
    outlineIsWhole: false,
  };
  if (text === undefined)
    return { ...findings, ...unread, collection, fields: undefined, partial: undefined, places: {} };

  const { fields: located, body } = splitFrontmatter(text, findings);
  const read = conform(located, collections[collection].schema, findings);
  const problemsInFields = findings.problems.length;
  const referencesInFields = findings.references.length;
  const { tree, draft } = parseBody(body, findings, onParsed);
  if (!tree) return { ...findings, ...read, ...unread, collection };

  const footnotes = footnotesOf(tree);
  const propsByNode = inspectBody(tree, footnotes, draft, findings);
  checkForeignMarks(tree, draft, findings);
  const typedFacts = findings.references.slice(referencesInFields).filter(({ kind }) => kind === 'fact');
  // A prop's default can hold a fact too.
  const propFacts = JSON.stringify([...propsByNode.values()]).matchAll(FACT_MARK);
  return {
    ...findings,
    ...read,
    collection,
    body,
    outline: outlineOf(tree, footnotes, propsByNode),
    footnotes,
    ownIds: anchorsOf(tree, footnotes),
    headingsInCode: headingsInCode(tree, draft.text),
    blocks: [...propsByNode.keys()].map((node) => node.name ?? ''),
    factIds: [...typedFacts.map(({ value }) => value), ...[...propFacts].map(([, id = '']) => id)],
    outlineIsWhole: findings.problems.slice(problemsInFields).every(({ severity }) => severity === 'warning'),
  };
}
