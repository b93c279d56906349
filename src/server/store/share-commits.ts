import { setImmediate as afterWaitingRequests } from 'node:timers/promises';
import { isFault } from './faults.ts';
import type { Statement, Store } from './sql.ts';

/** A steady stream of writes must not put off the commit for ever. */
const MOST_STATEMENTS = 128;

/** Syncing costs more than all else in a write, so writes that arrive together share one transaction. */
export function shareCommits(commit: (statements: Statement[]) => Promise<number[]>): Store['write'] {
  let gathering: { statements: Statement[]; changes: Promise<number[]> } | undefined;

  async function commitOnceQuiet(statements: Statement[]): Promise<number[]> {
    let seen;
    do {
      seen = statements.length;
      await afterWaitingRequests();
    } while (seen < statements.length && statements.length < MOST_STATEMENTS);
    gathering = undefined;
    return commit(statements);
  }

  return async (...own) => {
    const statements = gathering?.statements ?? [];
    gathering ??= { statements, changes: commitOnceQuiet(statements) };
    const end = statements.push(...own);
    try {
      return (await gathering.changes).slice(end - own.length, end);
    } catch (error) {
      if (own.length === statements.length || isFault(error, 'locked')) throw error;
      // The cause may be another's write, such as one too large for the disk.
      return commit(own);
    }
  };
}
