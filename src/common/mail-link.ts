import { textIn, type FormField, type Typed } from './form-fields.ts';

const SIGNATURE = ['name', 'company'];

/** With each option as the visitor read it. */
const answerTo = ({ name, options, values }: FormField, typed: Typed): string =>
  textIn(typed, name).replace(/.+/g, (line) => (values && options?.[values.indexOf(line)]) || line);

/** A link that opens what was typed into a form in the visitor's mail program. */
export function mailLink(to: string, usualSubject: string, typed: Typed, fields: FormField[] = []): string {
  const answers = fields
    .filter(({ name, type }) => type !== 'email' && ![...SIGNATURE, 'subject', 'message'].includes(name))
    .map((field) => textIn(typed, field.name) && `${field.label}: ${answerTo(field, typed)}`);
  const body = [[typed.message], answers, SIGNATURE.map((name) => typed[name])]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')
    .replace(/\r?\n/g, '\r\n');
  // Mail programs read "+" as a plus sign, not as a space.
  const query = new URLSearchParams({ subject: typed.subject || usualSubject, body })
    .toString()
    .replaceAll('+', '%20');
  return `mailto:${to}?${query}`;
}
