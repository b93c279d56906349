import { z } from 'zod';
import { fill } from '../../common/fill.ts';
import { isWayToReply, valuesOf, type FormField } from '../../common/form-fields.ts';
import { localeOf } from '../../common/languages.ts';
import type { SiteData } from '../../model/data/index.ts';
import { email, FIELD_LIMITS, line, lines } from '../../model/forms/bodies.ts';
import type { FormAnswer } from '../store/enquiries.ts';
import { homeCountry, phoneFrom } from './phone.ts';
import type { WordedField } from './wording.ts';

type Body = Record<string, unknown>;
type Reading = { value: string } | { fault: string; isMissing?: boolean };

export interface Mistake {
  field: string;
  message: string;
}

const ticked = z.union([
  z.boolean(),
  z
    .string()
    .trim()
    .pipe(z.stringbool({ falsy: ['false', 'no', 'off', '0', ''] })),
]);
const textOrNumber = z.union([z.string(), z.number().transform(String)]);
const listOfTexts = z.union([textOrNumber, z.array(textOrNumber).transform((all) => all.join('\n'))]);

/** How each type may arrive: from a page as text, and from a program also as JSON would have it. */
const AS_TEXT: Record<FormField['type'], z.ZodType<string>> = {
  text: line,
  email: line,
  message: lines,
  phone: textOrNumber.pipe(line),
  choice: textOrNumber.pipe(line),
  choices: listOfTexts.pipe(lines),
  tick: ticked.transform((isTicked) => (isTicked ? 'Yes' : '')),
};

function readField(
  field: FormField,
  sent: unknown,
  { forms: { contact: words }, company }: SiteData,
): Reading {
  const { name, type, label, required, options = [] } = field;
  const { data: text } = AS_TEXT[type].safeParse(sent ?? '');
  if (text === undefined) return { fault: `The field "${name}" is not valid.` };
  if (!text && required) return { fault: words.missing.text, isMissing: true };
  if (type === 'tick') return { value: text || 'No' };
  if (!text) return { value: '' };

  if (type === 'choice' || type === 'choices') {
    const values = valuesOf(field);
    // A page sends the original's words. A program may send the translation's.
    const chosen = text.split('\n').map((one) => (values.includes(one) ? one : values[options.indexOf(one)]));
    return chosen.every(Boolean)
      ? { value: values.filter((one) => chosen.includes(one)).join(', ') }
      : { fault: fill(words.notAnOption, { field: label }) };
  }
  if (text.length > FIELD_LIMITS[type]) {
    const limit = FIELD_LIMITS[type].toLocaleString(localeOf(company.language));
    return { fault: fill(words.tooLong, { field: label, limit }) };
  }
  if (!isWayToReply(field)) return { value: text };
  const value = type === 'email' ? email.safeParse(text).data : phoneFrom(text, homeCountry(company.phone));
  return value ? { value } : { fault: (type === 'email' ? words.invalidEmail : words.invalidPhone).text };
}

export const sentAs = (body: Body, name: string): unknown =>
  Object.hasOwn(body, name) ? body[name] : undefined;

/** The fields that have a column of their own, by that column. */
type Columns = Partial<Record<'name' | 'company' | 'subject' | 'message' | 'email' | 'phone', string>>;

export type Answers = Columns & { answers: FormAnswer[] };

function columnFor({ name, type }: FormField): keyof Columns | undefined {
  if (type === 'email' || type === 'phone') return type;
  return (['name', 'company', 'subject', 'message'] as const).find((own) => own === name && type !== 'tick');
}

/** What a body says to these fields, or its first mistake in the site's own words. */
export function readAnswers(
  fields: WordedField[],
  body: Body,
  data: SiteData,
): Answers | { mistake: Mistake } {
  const readings = fields.map((field) => ({ field, ...readField(field, sentAs(body, field.name), data) }));
  const faults = readings.filter((reading) => 'fault' in reading);
  const first = faults.find(({ isMissing }) => isMissing) ?? faults[0];
  if (first) return { mistake: { field: first.field.name, message: first.fault } };

  const read: Answers = { answers: [] };
  for (const { field, value } of readings.filter((reading) => 'value' in reading)) {
    if (!value) continue;
    const { name, label, originalLabel = label, column } = field;
    const own = columnFor(field);
    if (own && !read[own]) read[own] = value;
    else read.answers.push({ name, label: originalLabel, value, column });
  }
  const way = fields.find(isWayToReply);
  const hasNoWay = way && !read.email && !read.phone;
  return hasNoWay ? { mistake: { field: way.name, message: data.forms.contact.noWayToReply } } : read;
}
