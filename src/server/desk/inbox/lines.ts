import type { EnquiryLine } from '../../../model/desk/inbox.ts';
import { answersText } from '../../enquiry-text.ts';
import { withAnswers } from '../../store/enquiries.ts';
import { textColumns, type Store } from '../../store/sql.ts';

const EXCERPT_LENGTH = 160;

/** What an enquiry is judged by at this moment. */
export interface Outlook {
  timeZone: string;
  /** One that came before this has waited longer than the site promises. */
  overdueBefore: number;
  /** The names of those that are set up. */
  destinations: string[];
}

export const OVERDUE = "held = '' AND status = 'new' AND received_at < :overdueBefore";

export const UNDELIVERED = `state <> 'delivered' AND destination IN (SELECT value FROM json_each(:destinations))`;

/** For any statement that uses OVERDUE or UNDELIVERED. */
export const outlookArgs = ({ overdueBefore, destinations }: Outlook): Record<string, string | number> => ({
  overdueBefore,
  destinations: JSON.stringify(destinations),
});

const LINES = `SELECT number, received_at AS receivedAt,
    ${textColumns('id', 'name', 'email', 'phone', 'company', 'subject', 'form', 'language', 'utmCampaign', 'status', 'held', 'answers')},
    CAST(substr(message, 1, ${2 * EXCERPT_LENGTH}) AS BLOB) AS excerpt,
    ${OVERDUE} AS isOverdue,
    EXISTS (SELECT 1 FROM deliveries WHERE enquiry = number AND attempts > 0 AND ${UNDELIVERED}) AS isFailing,
    (SELECT count(*) FROM notes WHERE enquiry = number AND text <> '') AS notes
  FROM enquiries WHERE number IN (SELECT value FROM json_each(:numbers)) ORDER BY number DESC`;

/** Newest first. */
export async function linesOf(store: Store, numbers: number[], outlook: Outlook): Promise<EnquiryLine[]> {
  const rows = await store.read<EnquiryLine & { answers: string }>({
    sql: LINES,
    args: { ...outlookArgs(outlook), numbers: JSON.stringify(numbers) },
  });
  return rows.map(withAnswers).map(({ answers, ...line }) => {
    const text = (line.excerpt || answersText(answers)).replace(/\s+/g, ' ').trim();
    return Object.assign(line, {
      excerpt: [...text].slice(0, EXCERPT_LENGTH).join(''),
      isOverdue: Boolean(line.isOverdue),
      isFailing: Boolean(line.isFailing),
    });
  });
}
