import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { OperatorError } from '../../common/operator-error.ts';
import { connectTo } from './connection.ts';
import type { Driver } from './driver.ts';
import { isFault } from './faults.ts';
import { shareCommits } from './share-commits.ts';
import type { Statement, Store } from './sql.ts';

/** Long enough for a backup of a large file, and well inside the 20 s that a form waits. */
const LOCK_WAIT_MS = 8_000;
const CHECK_WAIT_MS = 2_000;
/** Anyone may ask for the health check, so it writes no more often than this. */
const CHECK_GAP_MS = 250;

/** Needs as much room as the longest enquiry, counting the index, and changes nothing. */
const TRIAL_WRITE = [
  'INSERT INTO destinations (name) VALUES (zeroblob(32768))',
  "DELETE FROM destinations WHERE typeof(name) = 'blob'",
];

/** The store in a local file. Waiting for another program's lock holds up no other request. */
export interface Database extends Store {
  file: string;
  /** Runs SQL that cannot be part of a transaction. */
  maintain(sql: string): Promise<void>;
  close(): void;
}

export const databaseFile = (url: string): string =>
  url.startsWith('file://') ? fileURLToPath(url) : path.resolve(url.slice('file:'.length));

/** Makes an empty file that only its owner can read, since it will hold personal data. Never overwrites. */
export function createPrivateFile(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  closeSync(openSync(file, 'a', 0o600));
}

function fileMadeIfAbsent(url: string): string {
  try {
    const file = databaseFile(url);
    // Closing a descriptor of a file drops every lock that this process has on it.
    if (!existsSync(file)) createPrivateFile(file);
    if (!statSync(file).isFile()) throw new Error('It is not a file.');
    return file;
  } catch (error) {
    throw new OperatorError(`Cannot open the database ${url}: ${(error as Error).message}`);
  }
}

/** The SQLite file of DATABASE_URL. It is opened and migrated by whichever call first finds it usable. */
export function databaseAt(url: string, { refuseDamaged = false } = {}): Database {
  const file = fileMadeIfAbsent(url);
  const connection = connectTo(file, { refuseDamaged });
  let checkedAt = -Infinity;

  async function whenFree<Result>(work: (driver: Driver) => Result, waitMs = LOCK_WAIT_MS): Promise<Result> {
    const deadline = performance.now() + waitMs;
    for (let pause = 2; ; pause = Math.min(pause * 2, 50)) {
      try {
        return connection.use(work);
      } catch (error) {
        checkedAt = -Infinity;
        if (!isFault(error, 'locked') || performance.now() > deadline) throw error;
      }
      await sleep(pause);
    }
  }

  function tryWriting(driver: Driver): void {
    const isDue = performance.now() - checkedAt > CHECK_GAP_MS;
    driver.write(isDue ? TRIAL_WRITE : []);
    if (isDue) checkedAt = performance.now();
  }

  return {
    file,
    write: shareCommits((statements) => whenFree((driver) => driver.write(statements))),
    read: <Row>(statement: Statement) => whenFree((driver) => driver.read<Row>(statement)),
    maintain: (sql) => whenFree((driver) => driver.script(sql)),
    checkWrites: () => whenFree(tryWriting, CHECK_WAIT_MS),
    close: connection.close,
  };
}

/** For a command, which has nothing to do unless the database can be read now. */
export async function openDatabase(url: string): Promise<Database> {
  const database = databaseAt(url);
  await database.read('SELECT 1');
  return database;
}

/** A file keeps a write-ahead log while another program has it open in that mode. Says whether none is left. */
export async function emptyLog(database: Database): Promise<boolean> {
  const isEmpty = (): boolean => !statSync(`${database.file}-wal`, { throwIfNoEntry: false })?.size;
  if (!isEmpty()) await database.maintain('PRAGMA wal_checkpoint(TRUNCATE)');
  return isEmpty();
}
