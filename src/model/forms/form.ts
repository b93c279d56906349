import { createHash } from 'node:crypto';
import { isWayToReply, type FormField } from '../../common/form-fields.ts';
import type { SiteData } from '../data/index.ts';
import type { FormFile } from './definition.ts';

/** The form that every site has. */
export const CONTACT_FORM = 'contact';

export interface Form extends FormFile {
  id: string;
  fields: FormField[];
  /** Changes with its fields. A page sends it back, so that the server reads the answers as they were asked for. */
  version: string;
}

export function formOf(id: string, file: FormFile): Form {
  const isOnlyWay = (field: FormField): boolean =>
    isWayToReply(field) && file.fields.filter(isWayToReply).length === 1;
  const fields = file.fields.map((field) => (isOnlyWay(field) ? { ...field, required: true } : field));
  const version = createHash('sha256').update(JSON.stringify(fields)).digest('hex').slice(0, 10);
  return { ...file, id, fields, version };
}

/** A translation sends its original's version and options, so the server reads every language as one form. */
export const sendingAs = (original: Form, translation: Form): Form => ({
  ...translation,
  version: original.version,
  fields: translation.fields.map((field, at) => ({ ...field, values: original.fields[at]?.options })),
});

/** The contact form of a site without forms/contact.yaml, and what POST /api/contact always takes. */
export const usualContactForm = ({ contact }: SiteData['forms']): Form =>
  formOf(CONTACT_FORM, {
    title: contact.title,
    submit: contact.submit,
    fields: [
      { name: 'name', type: 'text', required: true, ...contact.name },
      { name: 'email', type: 'email', required: true, ...contact.email },
      { name: 'company', type: 'text', required: false, ...contact.company },
      { name: 'message', type: 'message', required: true, ...contact.message },
    ],
  });

export const routeOf = (id: string): `/api/${string}` =>
  id === CONTACT_FORM ? '/api/contact' : `/api/forms/${id}`;

/** The words of one form: its own, and else those that all share. */
export const wordsOf = (
  form: Form,
  { contact, download }: SiteData['forms'],
): SiteData['forms']['contact'] => ({
  ...contact,
  title: form.title,
  submit: form.submit,
  note: form.note ?? contact.note,
  sent: form.sent ?? (form.download ? download.ready : contact.sent),
});

/** The field of the contact form that takes text carried from elsewhere. The owner may have renamed it. */
export const messageField = (forms: Record<string, Form>): string =>
  forms[CONTACT_FORM]?.fields.find(({ type }) => type === 'message')?.name ?? 'message';
