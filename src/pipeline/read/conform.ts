import { z } from 'zod';
import type { FieldKind } from '../../schema/fields.ts';
import { factIdsIn } from '../facts.ts';
import { error, type Position } from '../problems.ts';
import { suggest } from '../suggest.ts';
import type { Findings, Located, ValuePath } from './located.ts';

/** The schema of the value itself, without "optional", a default or a transform round it. */
function innermost(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return innermost(schema.unwrap());
  return schema instanceof z.ZodPipe ? innermost(schema.in) : (schema as z.ZodType);
}

function shapeOf(schema: z.ZodType, node: Located & { kind: 'map' }): z.ZodRawShape | undefined {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return undefined;
  const { discriminator } = schema.def;
  const typed = node.entries.find(({ key }) => key === discriminator)?.value;
  const shapes = (schema.options as z.ZodObject[]).map(({ shape }) => shape);
  return shapes.find((shape) => typed?.kind === 'text' && shape[discriminator].value === typed.text);
}

/**
 * Reads a located value as its schema expects it, notes what it refers to, and validates it.
 * Gives nothing when it is invalid.
 */
export function conform<Schema extends z.ZodType>(
  root: Located,
  rootSchema: Schema,
  findings: Findings,
): z.output<Schema> | undefined {
  const places = new Map<string, Position>();
  const problemsBefore = findings.problems.length;
  const report = (at: Position, message: string, hint: string): void => {
    findings.problems.push(error(findings.file, at, message, hint));
  };

  function readText({ text, at }: Located & { kind: 'text' }, schema: z.ZodType, path: ValuePath): unknown {
    if (schema instanceof z.ZodBoolean) return text === 'true' ? true : text === 'false' ? false : text;
    if (schema instanceof z.ZodNumber) return Number.isNaN(Number(text)) ? text : Number(text);
    if (schema instanceof z.ZodArray) {
      const items = text.split(/,\s+/).map((item): Located => ({ kind: 'text', at, text: item }));
      return read({ kind: 'list', at, items }, schema, path);
    }
    const kind = schema.meta()?.kind as FieldKind | undefined;
    if (kind === 'day') {
      if (!z.iso.date().safeParse(text).success)
        report(at, `"${text}" is not a day.`, 'Write it as 2024-03-01.');
    } else if (kind) findings.references.push({ kind, value: text, at, path });
    for (const value of factIdsIn(text)) findings.references.push({ kind: 'fact', value, at });
    return text;
  }

  function readMap(node: Located & { kind: 'map' }, schema: z.ZodType, path: ValuePath): unknown {
    const shape = shapeOf(schema, node);
    const entries = node.entries.flatMap(({ key, at, value }) => {
      if (shape && !Object.hasOwn(shape, key)) {
        const known = Object.keys(shape);
        report(
          at,
          `There is no field called "${key}" here.`,
          suggest(key, known, `Use one of: ${known.join(', ')}.`),
        );
        return [];
      }
      const field = shape?.[key] ?? (schema instanceof z.ZodRecord ? schema.valueType : z.unknown());
      return value.kind === 'empty' ? [] : [[key, read(value, field, [...path, key])]];
    });
    return Object.fromEntries(entries);
  }

  function read(node: Located, wrapped: z.core.$ZodType, path: ValuePath): unknown {
    const schema = innermost(wrapped);
    places.set(path.join('.'), node.at);
    if (node.kind === 'empty')
      return path.length === 0 ? (schema instanceof z.ZodArray ? [] : {}) : undefined;
    if (node.kind === 'text') return readText(node, schema, path);
    if (node.kind === 'map') return readMap(node, schema, path);
    const element = schema instanceof z.ZodArray ? schema.element : z.unknown();
    return node.items.map((item, index) => read(item, element, [...path, index]));
  }

  const result = rootSchema.safeParse(read(root, rootSchema, []));
  for (const { path, message } of result.error?.issues ?? []) {
    const place = places.get(path.join('.'));
    const parentPlace = places.get(path.slice(0, -1).join('.')) ?? root.at;
    if (place) report(place, `"${path.join('.')}" cannot be used as it is.`, message);
    else report(parentPlace, `The field "${path.join('.')}" is missing.`, 'Add it.');
  }
  return findings.problems.length === problemsBefore ? result.data : undefined;
}
