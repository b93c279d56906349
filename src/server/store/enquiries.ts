import { createHash, randomUUID } from 'node:crypto';
import { textColumns, type Statement, type Store } from './sql.ts';

/** Without an id, the same words within this time are a double click or a reloaded reply page. */
const REPEAT_WINDOW_MS = 10 * 60_000;

interface Written {
  name: string;
  email: string;
  company: string;
  subject: string;
  message: string;
  page: string;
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

export const ENQUIRY_COLUMNS = `number, received_at AS receivedAt,
  ${textColumns('id', 'name', 'email', 'company', 'subject', 'message', 'page')}`;

/** A repeat adds nothing. An id that comes back with other words is a new enquiry, under an id of ours. */
function insertion({ id, name, email, company, subject, message, page, spam }: NewEnquiry): Statement {
  const now = Date.now();
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([id ?? '', name, email, company, subject, message, spam]))
    .digest('base64url');
  return {
    sql: `INSERT INTO enquiries (id, fingerprint, received_at, name, email, company, subject, message, page, spam)
          SELECT iif(:id IS NULL OR EXISTS (SELECT 1 FROM enquiries WHERE id = :id), :spareId, :id),
                 :fingerprint, :now, :name, :email, :company, :subject, :message, :page, :spam
          WHERE NOT EXISTS (SELECT 1 FROM enquiries WHERE fingerprint = :fingerprint AND received_at >= :since)`,
    args: {
      ...{ name, email, company, subject, message, page, fingerprint, now },
      spam: Number(spam),
      id: id ?? null,
      spareId: randomUUID(),
      since: id ? 0 : now - REPEAT_WINDOW_MS,
    },
  };
}

/** Resolves once the enquiry is on disk. */
export async function saveEnquiry(store: Store, enquiry: NewEnquiry): Promise<void> {
  await store.write(insertion(enquiry));
}
