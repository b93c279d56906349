import { z } from 'zod';
import { isRecord } from '../../common/values.ts';
import { FACT_MARK } from '../../model/facts.ts';
import { innermost, kindOf, defaultOf, fieldOf, translatingOf, type Schema } from '../read/fields/schemas.ts';
import type { ValuePath } from '../read/located.ts';

/** Text for a reader, or a list of such, as against a link, an id, a code or a number. */
export function isWords(wrapped: Schema): boolean {
  const schema = innermost(wrapped);
  if (translatingOf(wrapped) === 'shared') return false;
  if (schema instanceof z.ZodArray) return isWords(schema.element);
  return schema instanceof z.ZodString && !kindOf(schema) && !schema.format;
}

export interface Words {
  path: ValuePath;
  text: string | string[];
}

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text.replace(FACT_MARK, ''));

/** All that there is to translate in a file's fields, as typed. A bare figure or fact reads the same in any language. */
export function wordsIn(typed: unknown, schema: Schema, withDefaults = false, path: ValuePath = []): Words[] {
  const value = typed ?? (withDefaults ? defaultOf(schema) : undefined);
  const how = translatingOf(schema);
  if (value === undefined || how === 'shared' || how === 'own') return [];
  if (isWords(schema)) return hasLetters(String(value)) ? [{ path, text: value as Words['text'] }] : [];
  const inner = innermost(schema);
  if (Array.isArray(value) && inner instanceof z.ZodArray)
    return value.flatMap((item, index) => wordsIn(item, inner.element, withDefaults, [...path, index]));
  if (!isRecord(value)) return [];
  const keys = inner instanceof z.ZodObject ? Object.keys(inner.shape) : Object.keys(value);
  return keys.flatMap((key) => {
    const field = fieldOf(inner, key, value);
    return field ? wordsIn(value[key], field, withDefaults, [...path, key]) : [];
  });
}

/** The fields by which an item of a translated list can name its original, best first. */
const NAMING_KEYS = ['id', 'name', 'network', 'link', 'type', 'icon'];

export const namingKey = (item: Record<string, unknown>, schema: Schema): string | undefined =>
  NAMING_KEYS.find((key) => {
    const field = fieldOf(innermost(schema), key, item);
    return item[key] !== undefined && field && !isWords(field);
  });
