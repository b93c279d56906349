import { randomBytes } from 'node:crypto';
import type { Database } from './database.ts';

export interface Subscription {
  email: string;
  /** The wording that the form showed. */
  consent: string;
  source: string;
  page: string;
}

export interface Subscriber extends Subscription {
  token: string;
  subscribedAt: number;
  unsubscribedAt: number | null;
}

/** A current subscriber keeps their first consent. One who had left gives a new one, and keeps their link. */
export async function subscribe(database: Database, subscription: Subscription): Promise<void> {
  await database.write({
    sql: `INSERT INTO subscribers (email, token, subscribed_at, consent, source, page)
          VALUES (:email, :token, :now, :consent, :source, :page)
          ON CONFLICT (email) DO UPDATE
          SET subscribed_at = :now, consent = :consent, source = :source, page = :page, unsubscribed_at = NULL
          WHERE unsubscribed_at IS NOT NULL`,
    args: {
      ...subscription,
      email: subscription.email.toLowerCase(),
      token: randomBytes(18).toString('base64url'),
      now: Date.now(),
    },
  });
}

/** Whose unsubscribe link this is, if anyone's. */
export async function findSubscriber(
  database: Database,
  token: string,
): Promise<{ email: string; isSubscribed: boolean } | undefined> {
  const [row] = await database.read<Pick<Subscriber, 'email' | 'unsubscribedAt'>>({
    sql: 'SELECT email, unsubscribed_at AS unsubscribedAt FROM subscribers WHERE token = ?',
    args: [token],
  });
  return row && { email: row.email, isSubscribed: row.unsubscribedAt === null };
}

export async function isKnownToken(database: Database, token: string): Promise<boolean> {
  const rows = await database.read({ sql: 'SELECT 1 FROM subscribers WHERE token = ?', args: [token] });
  return rows.length > 0;
}

export async function unsubscribe(database: Database, token: string): Promise<void> {
  await database.write({
    sql: 'UPDATE subscribers SET unsubscribed_at = ? WHERE token = ? AND unsubscribed_at IS NULL',
    args: [Date.now(), token],
  });
}

export function listSubscribers(database: Database): Promise<Subscriber[]> {
  return database.read(
    `SELECT email, token, consent, source, page, subscribed_at AS subscribedAt, unsubscribed_at AS unsubscribedAt
     FROM subscribers ORDER BY subscribed_at`,
  );
}
