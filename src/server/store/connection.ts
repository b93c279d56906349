import { statSync } from 'node:fs';
import { openDriver, type Driver } from './driver.ts';
import { DatabaseFault, explainFault, isFault, kindOfFault } from './faults.ts';
import { migrate } from './migrations.ts';

/** EXTRA also syncs the removal of the journal, which is the moment of the commit. */
const SETTINGS = 'PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON';

/** Checking every page holds up other requests, so only a small file is checked after each change by another program. */
const SMALL_BYTES = 8_000_000;

export interface Connection {
  use<Result>(work: (driver: Driver) => Result): Result;
  close(): void;
}

/** `identity` changes when the name leads to another file, and `version` whenever the file is written to. */
function inspect(file: string): { identity: string; version: string; size: number } {
  try {
    const { dev, ino, mode, uid, size, ctimeNs } = statSync(file, { bigint: true });
    return {
      identity: [dev, ino, mode, uid].join(),
      version: [ino, size, ctimeNs].join(),
      size: Number(size),
    };
  } catch (error) {
    throw new DatabaseFault('missing', file, error as Error);
  }
}

/**
 * With a rollback journal, the one file holds every commit, and SQLite 3.45's race in resetting a write-ahead
 * log cannot happen. A file that has such a log can only give it up while no other program has it open.
 */
function leaveWriteAheadLog(driver: Driver): boolean {
  try {
    driver.script('PRAGMA journal_mode = DELETE');
    return true;
  } catch (error) {
    if (kindOfFault(error) === 'locked') return false;
    throw error;
  }
}

/** Follows whichever file has this name, so that nothing is written to one that the next start would not open. */
export function connectTo(file: string, { refuseDamaged }: { refuseDamaged: boolean }): Connection {
  let open: { driver: Driver; identity: string; isSettled: boolean } | undefined;
  /** The version that our last piece of work left, and the one in which damage was found. */
  let known: string | undefined;
  let damaged: string | undefined;
  let verifiedIdentity: string | undefined;
  let hasHadSchema = false;
  let isClosed = false;

  function drop(): void {
    open?.driver.close();
    open = undefined;
  }

  function attempt<Result>(work: (driver: Driver) => Result): Result {
    if (isClosed) throw new Error('The database is closed.');
    const { identity, version, size } = inspect(file);
    // A copy over the file begins by emptying it.
    if (size === 0 && hasHadSchema) throw new DatabaseFault('missing', file);
    if (version === damaged) throw new DatabaseFault('damaged', file);
    if (open?.identity !== identity || damaged) drop();
    damaged = undefined;
    open ??= { driver: openDriver(file), identity, isSettled: false };
    const { driver } = open;

    const isChanged = version !== known;
    if (isChanged && size < SMALL_BYTES) verifiedIdentity = undefined;
    if (isChanged || !open.isSettled) {
      // The pages in memory may be those of a file that has since been copied over.
      driver.script(`PRAGMA shrink_memory; ${SETTINGS}`);
      migrate(driver);
      hasHadSchema = true;
      open.isSettled = leaveWriteAheadLog(driver);
    }
    if (refuseDamaged && verifiedIdentity !== identity) {
      const [row] = driver.read<{ quick_check: string }>('PRAGMA quick_check(1)');
      if (row?.quick_check !== 'ok') throw new DatabaseFault('damaged', file);
      verifiedIdentity = identity;
    }

    const result = work(driver);
    const after = inspect(file);
    if (after.identity !== identity) throw new DatabaseFault('missing', file);
    known = after.version;
    return result;
  }

  return {
    use(work) {
      try {
        return attempt(work);
      } catch (error) {
        const fault = explainFault(error, file);
        if (refuseDamaged && isFault(fault, 'damaged')) {
          verifiedIdentity = undefined;
          damaged = inspect(file).version;
        }
        // A connection that was opened on a read-only disk stays read-only.
        if (isFault(fault, 'unwritable')) drop();
        throw fault;
      }
    },
    close() {
      isClosed = true;
      drop();
    },
  };
}
