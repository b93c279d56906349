import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from './sql.ts';
import { isFault, type DatabaseFault } from './faults.ts';

/** Each page is a read of its own, so a slow reader of the output never keeps the server from writing. */
export const PAGE_ROWS = 200;

/** Told of each row that is passed over. Without one, damage is an error. */
export type OnDamage = (fault: DatabaseFault) => void;

/** Runs a query whose one parameter is a JSON list of keys, and narrows it down until damage spoils only its own rows. */
export async function readByKeys<Row>(
  store: Store,
  sql: string,
  keys: number[],
  onDamage?: OnDamage,
): Promise<Row[]> {
  // The driver frees a statement's memory, and Node hears a signal, only between turns of the event loop.
  await nextTurn();
  try {
    return await store.read<Row>({ sql, args: [JSON.stringify(keys)] });
  } catch (error) {
    if (!onDamage || !isFault(error, 'damaged')) throw error;
    onDamage(error);
  }
  const rows: Row[] = [];
  if (keys.length > 1)
    for (const key of keys) rows.push(...(await readByKeys<Row>(store, sql, [key], onDamage)));
  return rows;
}
