import { z } from 'zod';
import type { FieldKind, Translating } from '../../../model/fields.ts';

export type Schema = z.core.$ZodType;

function inside(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return schema.unwrap();
  return schema instanceof z.ZodPipe ? schema.in : undefined;
}

/** The schema of the value itself, without "optional", a default or a transform round it. */
export function innermost(schema: Schema): z.ZodType {
  const inner = inside(schema);
  return inner ? innermost(inner) : (schema as z.ZodType);
}

export function descriptionOf(schema: Schema): string {
  const inner = inside(schema);
  return z.globalRegistry.get(schema)?.description ?? (inner ? descriptionOf(inner) : '');
}

export function translatingOf(schema: Schema): Translating | undefined {
  const inner = inside(schema);
  return (z.globalRegistry.get(schema)?.translating as Translating) ?? (inner && translatingOf(inner));
}

/** What stands for a field that is left out. */
export function defaultOf(schema: Schema): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) return schema.def.defaultValue;
  const inner = inside(schema);
  return inner && defaultOf(inner);
}

export const kindOf = (schema: z.ZodType): FieldKind | undefined =>
  schema.meta()?.kind as FieldKind | undefined;

export const isOptional = (schema: Schema): boolean =>
  schema instanceof z.ZodPipe
    ? isOptional(schema.in)
    : [z.ZodOptional, z.ZodDefault, z.ZodPrefault].some((kind) => schema instanceof kind);

/** Words for a reader, as against a link, id or code, in which a # can only start a comment. */
export const isFreeText = (schema: z.ZodType): boolean =>
  schema instanceof z.ZodString &&
  !kindOf(schema) &&
  !schema.safeParse('Any words, 1.').error?.issues.some(({ code }) => !code.startsWith('too_'));

export const isGroup = (schema: z.ZodType): boolean =>
  schema instanceof z.ZodObject || schema instanceof z.ZodRecord || schema instanceof z.ZodDiscriminatedUnion;

export function choicesOf(schema: z.ZodType): string[] | undefined {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodLiteral ? [...schema.values].map(String) : undefined;
}

/** The fields of a group whose names are fixed. */
export function shapeOf(schema: z.ZodType): Record<string, Schema> | undefined {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodRecord)) return undefined;
  const names = choicesOf(innermost(schema.keyType));
  return names && Object.fromEntries(names.map((name) => [name, schema.valueType]));
}

/** One field of any kind of group. In a union, it is that of the option which `group` names. */
export function fieldOf(schema: z.ZodType, key: string, group: Record<string, unknown>): Schema | undefined {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return shapeOf(schema)?.[key];
  const { discriminator } = schema.def;
  const options = schema.options as z.ZodObject[];
  return options.find(({ shape }) => shape[discriminator].value === group[discriminator])?.shape[key];
}
