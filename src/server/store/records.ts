import { existsSync, rmSync } from 'node:fs';
import { OperatorError } from '../operator-error.ts';
import { createPrivateFile, type Database } from './database.ts';
import type { DeliveryState, DestinationName } from './deliveries.ts';
import { ENQUIRY_COLUMNS, type Enquiry } from './enquiries.ts';

export interface DeliveryRecord {
  state: DeliveryState;
  attempts: number;
  reason: string;
}

export interface EnquiryRecord extends Enquiry {
  spam: boolean;
  /** Empty for spam. */
  deliveries: Partial<Record<DestinationName, DeliveryRecord>>;
}

/** Every enquiry, oldest first. */
export async function listEnquiries(database: Database): Promise<EnquiryRecord[]> {
  const rows = await database.read<Enquiry & { spam: number; deliveries: string }>(
    `SELECT ${ENQUIRY_COLUMNS}, spam,
       (SELECT json_group_object(destination, json_object('state', state, 'attempts', attempts, 'reason', reason))
        FROM deliveries WHERE enquiry = number) AS deliveries
     FROM enquiries ORDER BY number`,
  );
  return rows.map((row) => ({ ...row, spam: row.spam === 1, deliveries: JSON.parse(row.deliveries) }));
}

export interface Erasure {
  enquiries: number;
  subscriptions: number;
  /** False if another program's open read kept old copies in the write-ahead log. */
  logCleared: boolean;
}

/** Removes one person's enquiries and subscription, and overwrites their bytes. */
export async function erasePerson(database: Database, email: string): Promise<Erasure> {
  const wanted = email.trim().toLowerCase();
  // Compared here, because SQLite folds the case of ASCII letters only.
  const known = await database.read<{ email: string }>('SELECT DISTINCT email FROM enquiries');
  const spellings = known.map((row) => row.email).filter((spelling) => spelling.toLowerCase() === wanted);
  const [enquiries, subscriptions] = await database.write(
    {
      sql: 'DELETE FROM enquiries WHERE email IN (SELECT value FROM json_each(?))',
      args: [JSON.stringify(spellings)],
    },
    { sql: 'DELETE FROM subscribers WHERE email = ?', args: [wanted] },
  );
  const checkpoint = await database.maintain('PRAGMA wal_checkpoint(TRUNCATE)');
  return {
    enquiries: enquiries?.rowsAffected ?? 0,
    subscriptions: subscriptions?.rowsAffected ?? 0,
    logCleared: checkpoint.rows[0]?.busy === 0,
  };
}

/** Writes a consistent copy to a new file while the server carries on. */
export async function backUp(database: Database, file: string): Promise<void> {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Give the name of a new file.`);
  try {
    createPrivateFile(file);
    await database.maintain({ sql: 'VACUUM INTO ?', args: [file] });
  } catch (error) {
    if (existsSync(file)) rmSync(file);
    throw new OperatorError(`Cannot write ${file}: ${(error as Error).message}`);
  }
}
