import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createClient, type Client, type InStatement, type ResultSet } from '@libsql/client/sqlite3';
import { OperatorError } from '../operator-error.ts';
import { migrate } from './migrations.ts';

/** The driver waits for a lock on the main thread, so the wait is short. Our own writes take milliseconds. */
const LOCK_WAIT_MS = 2_000;

export interface Database {
  file: string;
  read<Row>(statement: InStatement): Promise<Row[]>;
  /** Runs the statements as one transaction, and resolves once that is on disk. */
  write(...statements: InStatement[]): Promise<ResultSet[]>;
  /** Runs a statement that cannot be part of a transaction. */
  maintain(statement: InStatement): Promise<ResultSet>;
  /** Rejects while writes are failing, as on a full disk. */
  checkWrites(): Promise<void>;
  close(): void;
}

export const databaseFile = (url: string): string =>
  url.startsWith('file://') ? fileURLToPath(url) : path.resolve(url.slice('file:'.length));

/** Makes an empty file that only its owner can read, since it will hold personal data. Never overwrites. */
export function createPrivateFile(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  closeSync(openSync(file, 'a', 0o600));
}

async function commit(client: Client, statements: InStatement[]): Promise<ResultSet[]> {
  const transaction = await client.transaction('deferred');
  try {
    // When the driver's own BEGIN IMMEDIATE meets a lock, it stays open and fails every later commit.
    await transaction.executeMultiple('ROLLBACK; BEGIN IMMEDIATE');
    const results = await transaction.batch(statements);
    await transaction.commit();
    return results;
  } finally {
    transaction.close();
  }
}

async function connect(file: string): Promise<Database> {
  if (!existsSync(file)) createPrivateFile(file);
  // One connection, because the settings below last only for the connection that made them.
  const client = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: LOCK_WAIT_MS });
  await client.executeMultiple(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON',
  );
  await migrate(client);
  let lastWriteFailed = false;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  const execute = (statement: InStatement): Promise<ResultSet> => inTurn(() => client.execute(statement));

  const write = (...statements: InStatement[]): Promise<ResultSet[]> =>
    inTurn(async () => {
      lastWriteFailed = true;
      const results = await commit(client, statements);
      lastWriteFailed = false;
      return results;
    });

  return {
    file,
    write,
    read: async <Row>(statement: InStatement) => (await execute(statement)).rows as Row[],
    maintain: execute,
    async checkWrites() {
      if (lastWriteFailed) await write('UPDATE destinations SET retry_at = retry_at + 1');
    },
    close: () => client.close(),
  };
}

/** Opens the SQLite file of DATABASE_URL, making and migrating it as needed. */
export async function openDatabase(url: string): Promise<Database> {
  try {
    return await connect(databaseFile(url));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot open the database ${url}: ${(error as Error).message}`);
  }
}
