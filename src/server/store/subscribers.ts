import { randomBytes } from 'node:crypto';
import { VISIT_FIELDS, type Visit } from '../../common/visit.ts';
import { argumentList, columnList, textColumns, type Store } from './sql.ts';
import { PAGE_ROWS, readByKeys } from './pages.ts';

const TEXTS = ['consent', 'source', 'page', 'language', ...VISIT_FIELDS];

interface Subscription extends Visit {
  email: string;
  /** The wording that the form showed. */
  consent: string;
  source: string;
  page: string;
  language: string;
}

export interface Subscriber extends Subscription {
  token: string;
  subscribedAt: number;
  unsubscribedAt: number | null;
}

export const SUBSCRIBER_COLUMNS = `${textColumns('email', 'token', ...TEXTS)},
  subscribed_at AS subscribedAt, unsubscribed_at AS unsubscribedAt`;

/** A current subscriber keeps their first consent. One who had left gives a new one, and keeps their link. */
export async function subscribe(store: Store, subscription: Subscription): Promise<void> {
  await store.write({
    sql: `INSERT INTO subscribers (email, token, subscribed_at, ${columnList(TEXTS)})
          VALUES (:email, :token, :now, ${argumentList(TEXTS)})
          ON CONFLICT (email) DO UPDATE
          SET subscribed_at = :now, (${columnList(TEXTS)}) = (${argumentList(TEXTS)}), unsubscribed_at = NULL
          WHERE unsubscribed_at IS NOT NULL`,
    args: {
      ...subscription,
      email: subscription.email.toLowerCase(),
      token: randomBytes(18).toString('base64url'),
      now: Date.now(),
    },
  });
}

export async function findSubscriber(
  store: Store,
  token: string,
): Promise<{ email: string; language: string; isSubscribed: boolean } | undefined> {
  const [row] = await store.read<Pick<Subscriber, 'email' | 'language' | 'unsubscribedAt'>>({
    sql: `SELECT ${textColumns('email', 'language')}, unsubscribed_at AS unsubscribedAt FROM subscribers WHERE token = ?`,
    args: [token],
  });
  return row && { email: row.email, language: row.language, isSubscribed: row.unsubscribedAt === null };
}

export async function unsubscribe(store: Store, token: string): Promise<void> {
  await store.write({
    sql: 'UPDATE subscribers SET unsubscribed_at = ? WHERE token = ? AND unsubscribed_at IS NULL',
    args: [Date.now(), token],
  });
}

/** Every subscriber, oldest first. Only their row numbers are all in memory at once. */
export async function* eachSubscriber(store: Store): AsyncGenerator<Subscriber> {
  const [order] = await store.read<{ keys: string }>(
    'SELECT json_group_array(rowid ORDER BY subscribed_at, rowid) AS keys FROM subscribers',
  );
  const keys: number[] = JSON.parse(order?.keys ?? '[]');
  const sql = `SELECT ${SUBSCRIBER_COLUMNS}
               FROM subscribers WHERE rowid IN (SELECT value FROM json_each(?)) ORDER BY subscribed_at, rowid`;
  for (let at = 0; at < keys.length; at += PAGE_ROWS)
    yield* await readByKeys<Subscriber>(store, sql, keys.slice(at, at + PAGE_ROWS));
}
