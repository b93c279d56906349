import Libsql from 'libsql';
import type { Statement } from './sql.ts';

/** Every call fails at once on a lock, because the driver would wait on the main thread. */
export interface Driver {
  read<Row>(statement: Statement): Row[];
  write(statements: Statement[]): number[];
  script(sql: string): void;
  close(): void;
}

const withTextDecoded = (row: unknown): object =>
  Object.fromEntries(
    Object.entries(row as object).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? Buffer.from(value).toString() : value,
    ]),
  );

export function openDriver(file: string): Driver {
  const sqlite = new Libsql(file);
  // Preparing costs more than running, and holds native memory that V8 cannot see.
  const prepared = new Map<string, Libsql.Statement<[object]>>();

  function call<Method extends 'all' | 'run'>(method: Method, statement: Statement) {
    const { sql, args } = typeof statement === 'string' ? { sql: statement, args: [] } : statement;
    const ready = prepared.get(sql) ?? sqlite.prepare<[object]>(sql);
    prepared.set(sql, ready);
    return ready[method](args) as ReturnType<(typeof ready)[Method]>;
  }

  /** A prepared statement that meets a lock stays open and spoils later ones, so a script takes the lock first. */
  function after<Result>(script: string, work: () => Result): Result {
    try {
      sqlite.exec(script);
      const result = work();
      if (sqlite.inTransaction) sqlite.exec('COMMIT');
      return result;
    } finally {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    }
  }

  return {
    read: <Row>(statement: Statement) =>
      after('BEGIN; SELECT count(*) FROM sqlite_schema', () => call('all', statement)).map(
        withTextDecoded,
      ) as Row[],
    write: (statements) => after('BEGIN EXCLUSIVE', () => statements.map((one) => call('run', one).changes)),
    script: (sql) => after(sql, () => undefined),
    close: () => sqlite.close(),
  };
}
