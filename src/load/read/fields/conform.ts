import { z } from 'zod';
import { translationOf } from '../../../common/languages.ts';
import { looseName } from '../../../common/loose-name.ts';
import { isError, type Position } from '../../problems.ts';
import { noteFacts } from '../fact-marks.ts';
import type { Fault, Findings, Located, LocatedAs, ValuePath } from '../located.ts';
import { report, warn } from '../located.ts';
import { findIn } from '../positions.ts';
import { escapeSlip } from './escapes.ts';
import { explainIssue, leftEmpty, missing, nameOf } from './issues.ts';
import { matchKeys } from './keys.ts';
import { splitNumber, textAsList } from './lists.ts';
import { readScalar } from './scalars.ts';
import { innermost, isFreeText, isOptional, kindOf, shapeOf, type Schema } from './schemas.ts';
import { isAbsent, misfit } from './shapes.ts';

export interface Conformed<Value> {
  /** None when anything is wrong. */
  fields: Value | undefined;
  /** Whatever could be read, so that one bad field does not hide a page's address or a file's other ids. */
  partial: unknown;
  /** Where each value stands, by its path, such as plans.0.id. For a group or list, where its key stands. */
  places: Record<string, Position>;
}

/** Reads a located value as its schema expects it, notes what it refers to, and validates it. */
export function conform<Root extends z.ZodType>(
  root: Located,
  rootSchema: Root,
  findings: Findings,
  block?: string,
): Conformed<z.output<Root>> {
  const seen = new Map<string, { at: Position; schema: Schema }>();
  const refused = new Set<string>();
  // A translation's fields are validated once they are laid over the original's.
  const isInPart = !block && Boolean(translationOf(findings.file));
  const problemsBefore = findings.problems.length;

  function refuse(path: ValuePath, fault?: Fault): undefined {
    if (fault) report(findings, fault);
    refused.add(path.join('.'));
    return undefined;
  }

  function readText(node: LocatedAs<'text'>, schema: z.ZodType, path: ValuePath): unknown {
    const reading = readScalar(node.text, schema, nameOf(path));
    if (!('value' in reading)) return refuse(path, { at: node.at, ...reading });
    const { value } = reading;
    const kind = kindOf(schema);
    if (kind && kind !== 'day' && kind !== 'colour') {
      const at = findIn(node, String(value))?.at;
      findings.references.push({
        kind,
        value: String(value),
        at: at ?? node.at,
        exact: Boolean(at),
        path,
        ...(block && { isProp: true }),
      });
    }
    if (typeof value === 'string') noteFacts(value, node, findings);
    const slip = isFreeText(schema) && escapeSlip(node);
    if (slip) warn(findings, slip);
    return value;
  }

  function readList(node: LocatedAs<'list' | 'text'>, { element }: z.ZodArray, path: ValuePath): unknown {
    const ofNumbers = innermost(element) instanceof z.ZodNumber;
    const list = node.kind === 'text' ? textAsList(node, ofNumbers) : node;
    const split = node.kind === 'list' && splitNumber(list, ofNumbers);
    if (split) return refuse(path, split);
    return list.items
      .filter((item) => !isAbsent(item, element))
      .map((item, index) => read(item, element, [...path, index], item.at));
  }

  /** The option that the group's `type` names. */
  function readUnion(node: LocatedAs<'map'>, union: z.ZodDiscriminatedUnion, path: ValuePath): unknown {
    const options = union.options as z.ZodObject[];
    const isLiteral = (key: string): boolean =>
      options.every(({ shape }) => shape[key] instanceof z.ZodLiteral);
    const discriminator = Object.keys(options[0]?.shape ?? {}).find(isLiteral) ?? '';
    const types = z.enum(options.map(({ shape }) => shape[discriminator].value as string));
    const entry = node.entries.find(({ key }) => looseName(key) === looseName(discriminator));
    if (!entry) return refuse(path, { at: node.at, ...missing(discriminator, types) });
    const type = read(entry.value, types, [...path, discriminator], entry.at);
    const option = options.find(({ shape }) => shape[discriminator].value === type);
    return option ? readGroup(node, option, path, node.at) : refuse(path);
  }

  function readGroup(node: LocatedAs<'map'>, schema: z.ZodType, path: ValuePath, at: Position): unknown {
    const owner = path.length === 0 ? block : undefined;
    const entries = matchKeys(node.entries, schema, findings, owner);
    for (const [key, field] of Object.entries(shapeOf(schema) ?? {})) {
      if (isInPart || isOptional(field) || entries.some((entry) => entry.key === key)) continue;
      refuse([...path, key], { at, ...missing(key, field, owner) });
    }
    const values = entries
      .filter((entry) => !((isInPart || isOptional(entry.schema)) && isAbsent(entry.value, entry.schema)))
      .map((entry) => [entry.key, read(entry.value, entry.schema, [...path, entry.key], entry.at)] as const);
    const sample = values.some(([key, value]) => key === 'sample' && value === true);
    const sampleAt = sample && entries.find(({ key }) => key === 'sample')?.at;
    if (sampleAt) findings.references.push({ kind: 'sample', value: owner ?? '', at: sampleAt });
    return Object.fromEntries(values);
  }

  function read(node: Located, wrapped: Schema, path: ValuePath, keyAt: Position): unknown {
    const schema = innermost(wrapped);
    seen.set(path.join('.'), { at: node.kind === 'text' ? node.at : keyAt, schema: wrapped });
    if (node.kind === 'broken') return refuse(path);
    const fault = misfit(node, schema, nameOf(path));
    if (fault) return refuse(path, fault);

    if (node.kind === 'switch') return true;
    if (node.kind === 'map' && schema instanceof z.ZodDiscriminatedUnion)
      return readUnion(node, schema, path);
    if (node.kind === 'map') return readGroup(node, schema, path, keyAt);
    if (node.kind === 'list' || (node.kind === 'text' && schema instanceof z.ZodArray)) {
      return readList(node, schema instanceof z.ZodArray ? schema : z.array(z.unknown()), path);
    }
    if (node.kind === 'text') return readText(node, schema, path);
    if (schema instanceof z.ZodArray) return [];
    if (path.length === 0) return readGroup({ ...node, kind: 'map', entries: [] }, schema, path, keyAt);
    return refuse(path, { at: keyAt, ...leftEmpty(nameOf(path), wrapped) });
  }

  const partial = read(root, rootSchema, [], root.at);
  const result = isInPart ? undefined : rootSchema.safeParse(partial, { reportInput: true, jitless: true });
  for (const issue of result?.error?.issues ?? []) {
    const path = issue.path as ValuePath;
    const pathsUp = [...path.map((_, cut) => path.slice(0, path.length - cut).join('.')), ''];
    if (pathsUp.some((above) => refused.has(above))) continue;
    const place = pathsUp.map((above) => seen.get(above)).find(Boolean);
    const wording = explainIssue(issue, nameOf(path), place?.schema);
    // A rule about a field that only some groups need.
    const isMissing = issue.code === 'custom' && !seen.has(path.join('.'));
    report(findings, {
      at: place?.at ?? root.at,
      ...wording,
      ...(isMissing && { message: `${nameOf(path)} is missing.` }),
    });
  }
  const isValid = refused.size === 0 && !findings.problems.slice(problemsBefore).some(isError);
  const places = Object.fromEntries([...seen].map(([path, { at }]) => [path, at]));
  return { fields: isValid ? result?.data : undefined, partial, places };
}
