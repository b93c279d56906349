// Loaded when a form is first used, so none of this is in a page's first load.
import messages from 'site:form-messages';
import shell from 'site:shell';
import { fill } from '../fill.ts';
import { mailLink } from './mail-link.ts';
import { send } from './send.ts';

const REQUIRED = ['name', 'email', 'message'];
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** Long enough to read the busy button before the large newsletter form gives way to its confirmation. */
const CONFIRMATION_DELAY_MS = 1000;

export type Fields = Partial<Record<string, string>>;

export interface Help {
  /** What is wrong, by the name of the field. */
  faults?: Partial<Record<string, string>>;
  /** A way to send the same text by mail. */
  mail?: { text: string; label: string; link: string };
}

export interface Outcome {
  type: 'success' | 'error';
  title: string;
  text?: string;
  /** What the form shows after a failure. It follows the fields as they are edited. */
  help?(fields: Fields): Help;
}

const missingIn = (fields: Fields): string[] => REQUIRED.filter((name) => !fields[name]?.trim());

const hasEmail = (fields: Fields): boolean => EMAIL.test(fields.email?.trim() ?? '');

function markFaults(fields: Fields): Help {
  const { missing, invalid } = messages.contact.marks;
  const empty = Object.fromEntries(missingIn(fields).map((name) => [name, missing]));
  return { faults: { ...(!hasEmail(fields) && { email: invalid }), ...empty } };
}

function offerMail(fields: Fields): Help {
  const { kept, mail, mailSubject } = messages.contact;
  return { mail: { text: kept, label: mail, link: mailLink(shell.company.email, mailSubject, fields) } };
}

/** Lasts until success, so that a resend after a lost reply makes no second record. */
let enquiryId: string | undefined;

export async function contact(fields: Fields): Promise<Outcome> {
  const words = messages.contact;
  if (missingIn(fields).length > 0) return { type: 'error', ...words.missing, help: markFaults };
  if (!hasEmail(fields)) return { type: 'error', ...words.invalidEmail, help: markFaults };

  // A page on plain HTTP has no randomUUID. The server then knows a repeat by its words.
  enquiryId ??= crypto.randomUUID?.();
  const failure = await send('/api/contact', { ...fields, id: enquiryId });
  if (failure) {
    const text = failure.message || (failure.status ? words.notStored : words.failed.text);
    return { type: 'error', title: words.failed.title, text, help: offerMail };
  }
  enquiryId = undefined;
  return { type: 'success', ...words.sent };
}

export async function newsletter(fields: Fields): Promise<Outcome> {
  const words = messages.newsletter;
  if (!fields.email?.trim()) return { type: 'error', ...words.missing };

  const delay = fields.source === 'section' ? CONFIRMATION_DELAY_MS : 0;
  const pause = new Promise((resolve) => setTimeout(resolve, delay));
  const failure = await send('/api/newsletter', fields);
  if (failure) {
    const title = failure.status ? fill(words.httpError, { code: failure.status }) : words.failed.title;
    return { type: 'error', title, text: failure.message || words.failed.text };
  }
  await pause;
  return { type: 'success', title: words.success };
}
