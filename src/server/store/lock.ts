import type { Client, Transaction } from '@libsql/client';

const LOCKS = { read: 'BEGIN; SELECT count(*) FROM sqlite_schema', write: 'BEGIN EXCLUSIVE' };

/** A prepared statement that meets a lock stays open and spoils later ones, so a script takes the lock first. */
export async function withLock<Result>(
  client: Client,
  lock: keyof typeof LOCKS,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const transaction = await client.transaction('deferred');
  try {
    await transaction.executeMultiple(`ROLLBACK; ${LOCKS[lock]}`);
    const result = await work(transaction);
    await transaction.executeMultiple('COMMIT');
    return result;
  } finally {
    transaction.close();
  }
}
