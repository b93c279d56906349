import { z } from 'zod';
import { isRecord, omit } from '../../common/values.ts';
import { subjectIn, type Group, type Wording } from '../../common/wording.ts';
import {
  defaultOf,
  descriptionOf,
  fieldOf,
  innermost,
  kindOf,
  translatingOf,
  type Schema,
} from '../../load/read/fields/schemas.ts';
import { isWords, namingKey, wordsIn } from '../../load/translations/words.ts';
import { jsonSchemaOf } from '../../model/fields.ts';

function namesOf(item: Record<string, unknown>, schema: Schema): Record<string, string> {
  const key = namingKey(item, schema);
  return key ? { [key]: String(item[key]), ...namesOf(omit(item, key), schema) } : {};
}

function ofTexts(text: string | unknown[], schema: Schema): Wording {
  const how = translatingOf(schema);
  if (typeof text === 'string')
    return {
      is: 'words',
      text,
      hint: how === 'figure' ? 'Keep its figure as it is.' : descriptionOf(schema),
    };
  const length = how === 'paired' && { minItems: text.length, maxItems: text.length };
  return { is: 'whole', text, schema: { ...jsonSchemaOf(innermost(schema)), ...length } };
}

function ofGroup(typed: Record<string, unknown>, schema: z.ZodType): Group {
  const keys = Object.keys(schema instanceof z.ZodObject ? schema.shape : typed);
  const fields = keys.flatMap((key) => {
    const field = fieldOf(schema, key, typed);
    const wording = field && wordingOf(typed[key], field);
    return wording ? [[key, wording]] : [];
  });
  return { is: 'group', fields: Object.fromEntries(fields) };
}

const isBare = ({ fields }: Group): boolean => Object.keys(fields).length === 0;

/** Words that the original leaves to a default are in it too. None where there is nothing to translate. */
export function wordingOf(typed: unknown, wrapped: Schema): Wording | undefined {
  const [value, schema, how] = [typed ?? defaultOf(wrapped), innermost(wrapped), translatingOf(wrapped)];
  if (how === 'own') return { is: 'whole', schema: jsonSchemaOf(wrapped as z.ZodType) };
  if (value === undefined || how === 'shared') return undefined;
  if (isWords(wrapped)) return wordsIn(value, wrapped).map(({ text }) => ofTexts(text, wrapped))[0];
  if (kindOf(schema) === 'link' && String(value).startsWith('/') && subjectIn(value))
    return { is: 'subject', text: subjectIn(value), link: String(value) };
  if (Array.isArray(value) && schema instanceof z.ZodArray && value.every(isRecord)) {
    const element = innermost(schema.element);
    const items = value.map((item) => ({ ...ofGroup(item, element), names: namesOf(item, element) }));
    return items.every(isBare) ? undefined : { is: 'list', items };
  }
  const group = isRecord(value) ? ofGroup(value, schema) : undefined;
  return group && !isBare(group) ? group : undefined;
}
