import { createHash, randomUUID } from 'node:crypto';
import { pick } from '../../common/values.ts';
import type { Held } from '../../model/desk/inbox.ts';
import { CONTACT_FORM } from '../../model/forms/form.ts';
import { VISIT_FIELDS, type Visit } from '../../common/visit.ts';
import { argumentList, columnList, textColumns, type Statement, type Store } from './sql.ts';

/** Without an id, the same words within this time are a double click or a reloaded reply page. */
const REPEAT_WINDOW_MS = 10 * 60_000;

const OWN_COLUMNS = [
  'form',
  'name',
  'email',
  'phone',
  'company',
  'subject',
  'message',
  'page',
  'language',
] as const;
const TEXTS = [...OWN_COLUMNS, ...VISIT_FIELDS];

/** It carries its question, so it reads the same after the form has changed or gone. */
export interface FormAnswer {
  name: string;
  label: string;
  value: string;
  /** Its column in Airtable, if not its label. */
  column?: string;
}

interface Written extends Record<(typeof OWN_COLUMNS)[number], string>, Visit {
  /** Those that have no column of their own. */
  answers: FormAnswer[];
}

export interface NewEnquiry extends Written {
  id?: string | null;
  spam: boolean;
}

export interface Enquiry extends Written {
  number: number;
  id: string;
  receivedAt: number;
}

/** The part of an enquiry by which a flood is known. */
export type Sent = Pick<Written, 'form' | 'email' | 'phone' | 'message' | 'answers'>;

export interface Hold {
  held: Held;
  /** The same for all of one flood. It says nothing of the sender or the words. */
  flood: string;
}

export const NOT_HELD: Hold = { held: '', flood: '' };

export const ENQUIRY_COLUMNS = `number, received_at AS receivedAt, ${textColumns('id', 'answers', ...TEXTS)}`;

/** What selecting ENQUIRY_COLUMNS gives. */
export type RowOf<Whole extends Enquiry> = Omit<Whole, 'answers'> & { answers: string };

function parseAnswers(json: string): FormAnswer[] {
  try {
    return JSON.parse(json);
  } catch {
    // Damage must not hide what is left of them, or the rest of the enquiry.
    return [{ name: 'damaged', label: 'Damaged answers', value: json }];
  }
}

/** Changes the row itself. In Node 20, a spread copy that then gains keys costs a hidden class each time. */
export const withAnswers = <Row extends { answers: string }>(
  row: Row,
): Omit<Row, 'answers'> & Pick<Enquiry, 'answers'> =>
  Object.assign(row, { answers: parseAnswers(row.answers) });

export function fingerprintOf(enquiry: NewEnquiry): string {
  const { id, form, name, email, phone, company, subject, message, answers, spam } = enquiry;
  // A plain contact enquiry has the fingerprint that version 1 stored, so a resend across an upgrade is known.
  const more = form === CONTACT_FORM && !phone && answers.length === 0 ? [] : [form, phone, answers];
  return createHash('sha256')
    .update(JSON.stringify([id ?? '', name, email, company, subject, message, spam, ...more]))
    .digest('base64url');
}

/** Until when the same again adds nothing. */
export const repeatsUntil = ({ id }: NewEnquiry, now: number): number =>
  id ? Infinity : now + REPEAT_WINDOW_MS;

const INSERT = `INSERT INTO enquiries (id, fingerprint, received_at, spam, status, held, flood, answers, ${columnList(TEXTS)})
  SELECT iif(:id IS NULL OR EXISTS (SELECT 1 FROM enquiries WHERE id = :id), :spareId, :id),
         :fingerprint, :now, :spam, iif(:spam, 'spam', 'new'), :held, :flood, :answers, ${argumentList(TEXTS)}
  WHERE NOT EXISTS (SELECT 1 FROM enquiries WHERE fingerprint = :fingerprint AND received_at >= :since)`;

/** A repeat adds nothing. An id that comes back with other words is a new enquiry, under an id of ours. */
function insertion(enquiry: NewEnquiry, { held, flood }: Hold): Statement {
  const now = Date.now();
  return {
    sql: INSERT,
    args: {
      now,
      held,
      flood,
      fingerprint: fingerprintOf(enquiry),
      answers: JSON.stringify(enquiry.answers),
      spam: Number(enquiry.spam),
      id: enquiry.id ?? null,
      spareId: randomUUID(),
      since: enquiry.id ? 0 : now - REPEAT_WINDOW_MS,
      ...pick(enquiry, ...TEXTS),
    },
  };
}

/** Resolves once the enquiry is on disk. */
export async function saveEnquiry(store: Store, enquiry: NewEnquiry, hold = NOT_HELD): Promise<void> {
  await store.write(insertion(enquiry, hold));
}

/** The newest that are not spam, oldest first, with only the start of each message. */
export async function recentEnquiries(
  store: Store,
  count: number,
  letters: number,
): Promise<(Sent & Hold & { receivedAt: number })[]> {
  const rows = await store.read<Omit<Sent, 'answers'> & Hold & { answers: string; receivedAt: number }>({
    sql: `SELECT received_at AS receivedAt, CAST(substr(message, 1, :letters) AS BLOB) AS message,
            ${textColumns('form', 'email', 'phone', 'answers', 'held', 'flood')}
          FROM enquiries WHERE NOT spam ORDER BY number DESC LIMIT :count`,
    args: { count, letters },
  });
  return rows.reverse().map(withAnswers);
}

/** The id under which an enquiry was saved, this time or before. */
export async function savedIdOf(store: Store, enquiry: NewEnquiry): Promise<string | undefined> {
  const [row] = await store.read<{ id: string }>({
    sql: `SELECT ${textColumns('id')} FROM enquiries WHERE fingerprint = ? ORDER BY number DESC LIMIT 1`,
    args: [fingerprintOf(enquiry)],
  });
  return row?.id;
}

/** The form of an enquiry that came at that time or later. */
export async function formSentSince(store: Store, id: string, since: number): Promise<string | undefined> {
  const [row] = await store.read<{ form: string }>({
    sql: `SELECT ${textColumns('form')} FROM enquiries WHERE id = ? AND received_at >= ?`,
    args: [id, since],
  });
  return row?.form;
}
