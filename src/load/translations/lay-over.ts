import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { latinDigits } from '../../common/languages.ts';
import { isRecord } from '../../common/values.ts';
import { withoutQuery } from '../../common/wording.ts';
import { brief, error, FILE_START, isError, warning, type Position, type Problem } from '../problems.ts';
import { explainIssue, nameOf } from '../read/fields/issues.ts';
import {
  defaultOf,
  fieldOf,
  innermost,
  isGroup,
  kindOf,
  shapeOf,
  translatingOf,
  type Schema,
} from '../read/fields/schemas.ts';
import type { ReadEntry, ReadFile } from '../read/file.ts';
import type { Reference, ValuePath } from '../read/located.ts';
import { hasLetters, isWords, namingKey } from './words.ts';

/** A value's path in the original, and in the translation, whose lists may be shorter or in another order. */
type Paths = [inOriginal: ValuePath, own: ValuePath];

const FILLED_IN = /\[\[[\w-]+\]\]|\{\w+\}/g;

/** A fact is the same in any letter case, and a {placeholder} is not. */
const marksIn = (words: unknown): string[] => [
  ...new Set(
    String(words)
      .match(FILLED_IN)
      ?.map((mark) => (mark.startsWith('[') ? mark.toLowerCase() : mark)),
  ),
];

const figuresIn = (words: unknown): string =>
  [...marksIn(words), ...(latinDigits(String(words)).match(/\d+(?:[.,]\d+)*/g) ?? [])].sort().join(' ');

/** A text with no letters is no part of its original's version, so nothing else would notice that it has changed. */
function differsInFigure(theirs: unknown, mine: unknown, schema: Schema): boolean {
  const [original = '', own = ''] = [theirs, mine].map((words) => latinDigits(String(words)));
  if (!hasLetters(original) && figuresIn(original)) return original !== own;
  const hasOtherCurrency = own.match(/\p{Sc}/gu)?.some((sign) => !original.includes(sign)) ?? false;
  return translatingOf(schema) === 'figure' && (hasOtherCurrency || figuresIn(original) !== figuresIn(own));
}

const holdsFigure = (item: Schema): boolean =>
  Object.values(shapeOf(innermost(item)) ?? {}).some(
    (field) => translatingOf(field) === 'figure' || innermost(field) instanceof z.ZodNumber,
  );

const isInFields = ({ path, isProp }: Reference): boolean => Boolean(path) && !isProp;

/**
 * The original's fields with the translation's words. Whatever no longer fits the original is left out with
 * a warning, so that an edit to an original never stops the build or publishes an old figure.
 */
export function layOver<Read extends ReadFile>(
  original: ReadFile,
  translation: Read,
  root: z.ZodType,
  haveFieldsChanged: boolean,
): Read {
  const { file } = translation;
  const top = translation.places[''] ?? FILE_START;
  const places: Record<string, Position> = { '': top };
  const problems: Problem[] = [];
  const ownLinks = new Map<string, Reference | undefined>();

  function warn([, own]: Paths, message: string, hint: string): void {
    problems.push(warning(file, translation.places[own.join('.')] ?? top, message, hint));
  }

  /** Items that go by position may have changed places, and a figure or an option must not get another's words. */
  function heldBack<List>(theirs: List, paths: Paths): List {
    const message = `${nameOf(paths[0])} may have changed its order in the original, whose words are shown instead.`;
    warn(paths, message, 'Compare the two, and then mark this translation current.');
    return theirs;
  }

  function words(theirs: unknown, mine: unknown, schema: Schema, paths: Paths): unknown {
    const [how, name] = [translatingOf(schema), nameOf(paths[0])];
    if (differsInFigure(theirs, mine, schema)) {
      const message = `The figure differs from the original's "${brief(String(theirs))}", which is shown instead.`;
      warn(paths, message, 'Give the same figure here, or delete it.');
      return theirs;
    }
    if (how === 'paired' && (theirs as unknown[]).length !== (mine as unknown[]).length) {
      const message = `${name} has ${(theirs as unknown[]).length} items in the original, which are shown instead.`;
      warn(paths, message, 'Translate each of them, in the same order.');
      return theirs;
    }
    if (how === 'paired' && haveFieldsChanged) return heldBack(theirs, paths);
    const [wanted, given] = [marksIn(theirs), marksIn(mine)];
    for (const mark of wanted.filter((one) => !given.includes(one)))
      warn(paths, `${name} has ${mark} in the original, and not here.`, `Put ${mark} where it belongs.`);
    const otherFacts = given.filter((one) => !wanted.includes(one) && one.startsWith('['));
    for (const mark of otherFacts)
      warn(paths, `${name} has ${mark} here, and not in the original.`, 'Say the same in both.');
    return haveFieldsChanged && otherFacts.length > 0 ? theirs : mine;
  }

  function list(theirs: unknown[], mine: unknown[], element: Schema, paths: Paths): unknown[] {
    const merged = [...theirs];
    const taken = new Set<number>();
    for (const [own, item] of mine.entries()) {
      if (!isRecord(item)) continue;
      const key = namingKey(item, element);
      if (!key && mine.length !== theirs.length) {
        const message = `This list has ${mine.length} item${mine.length === 1 ? '' : 's'} and the original has ${theirs.length}, which are shown instead.`;
        warn(paths, message, 'Translate each of them, in the same order.');
        return theirs;
      }
      if (!key && haveFieldsChanged && holdsFigure(element)) return heldBack(theirs, paths);
      const isNamed = (other: unknown, at: number): boolean =>
        !taken.has(at) && isRecord(other) && withoutQuery(other[key ?? '']) === withoutQuery(item[key ?? '']);
      const at = key ? theirs.findIndex(isNamed) : own;
      const itemPaths: Paths = [
        [...paths[0], at],
        [...paths[1], own],
      ];
      taken.add(at);
      if (at >= 0) merged[at] = merge(theirs[at], item, element, itemPaths);
      else {
        const message = `No item of the original has "${key}: ${brief(String(item[key ?? '']))}", so this one is left out.`;
        warn(itemPaths, message, `Compare it with ${original.file}, and correct or delete it.`);
      }
    }
    return merged;
  }

  function group(theirs: Record<string, unknown>, mine: object, schema: z.ZodType, paths: Paths): object {
    const merged = Object.entries(mine).flatMap(([key, value]) => {
      const field = fieldOf(schema, key, theirs);
      const inner = paths.map((path) => [...path, key]) as Paths;
      const result =
        field && merge(Object.hasOwn(theirs, key) ? theirs[key] : undefined, value, field, inner);
      return result === undefined ? [] : [[key, result]];
    });
    return { ...theirs, ...Object.fromEntries(merged) };
  }

  function merge(typed: unknown, mine: unknown, wrapped: Schema, paths: Paths): unknown {
    if (mine === undefined) return typed;
    const [path, own] = paths.map((steps) => steps.join('.')) as [string, string];
    const [theirs, schema, how] = [typed ?? defaultOf(wrapped), innermost(wrapped), translatingOf(wrapped)];
    places[path] = translation.places[own] ?? top;
    if (how === 'own') return isRecord(theirs) ? { ...theirs, ...(mine as object) } : mine;
    if (theirs === undefined) {
      const message = `The original has no ${nameOf(paths[0])}, so this is left out.`;
      warn(paths, message, `Delete it, or add it to ${original.file} first.`);
      return undefined;
    }
    if (isWords(wrapped)) return words(theirs, mine, wrapped, paths);
    if (isGroup(schema)) return group(theirs as Record<string, unknown>, mine as object, schema, paths);
    if (schema instanceof z.ZodArray && isGroup(innermost(schema.element)))
      return list(theirs as unknown[], mine as unknown[], schema.element, paths);
    if (kindOf(schema) === 'link' && theirs !== mine && withoutQuery(theirs) === withoutQuery(mine)) {
      ownLinks.set(
        path,
        translation.references.find((one) => isInFields(one) && one.path?.join('.') === own),
      );
      return mine;
    }
    if (!isDeepStrictEqual(theirs, mine)) {
      const message = `${nameOf(paths[0])} is shared with the original, whose value is used.`;
      warn(paths, message, `Delete it here. To change it in every language, change ${original.file}.`);
    }
    return typed;
  }

  // Half a file would seem to differ from the other in every part.
  const isSound = original.fields !== undefined && !translation.problems.some(isError);
  const partial = isSound ? merge(original.partial, translation.partial, root, [[], []]) : original.partial;
  const result = isSound ? root.safeParse(partial, { reportInput: true, jitless: true }) : undefined;
  for (const issue of result?.error?.issues ?? []) {
    const path = issue.path as ValuePath;
    const at = path.map((_, cut) => places[path.slice(0, path.length - cut).join('.')]).find(Boolean);
    const { message, hint } = explainIssue(issue, nameOf(path), undefined);
    problems.push(error(file, at ?? top, message, hint));
  }

  const inherited = original.references.filter(isInFields).map((reference) => ({
    ...(ownLinks.get(reference.path?.join('.') ?? '') ?? { ...reference, at: top, exact: false }),
    path: reference.path,
  }));
  // A fact may have gone with the words that were left out.
  const factsIn = (read: unknown): string[] => marksIn(JSON.stringify(read));
  const kept = factsIn([partial, (translation as Partial<ReadEntry>).body]);
  const leftOut = isSound ? factsIn(translation.partial).filter((mark) => !kept.includes(mark)) : [];
  const own = translation.references.filter(
    (one) => !isInFields(one) && !leftOut.includes(`[[${one.value}]]`),
  );
  const references = [...inherited, ...own];
  return { ...translation, fields: result?.data, partial, places, references, problems };
}
