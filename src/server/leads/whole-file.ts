import { existsSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { OperatorError } from '../../common/operator-error.ts';
import { createPrivateFile } from '../store/database.ts';
import { DatabaseFault } from '../store/faults.ts';

function refuseToOverwrite(file: string): void {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Give the name of a new file.`);
}

/** Has `fill` write a new private file, which gets its name only once it is whole and on disk. */
export async function writeWholeFile(file: string, fill: (partial: string) => Promise<void>): Promise<void> {
  refuseToOverwrite(file);
  const partial = `${file}.${process.pid}.partial`;
  const discard = (): void =>
    [partial, `${partial}-journal`].filter(existsSync).forEach((one) => rmSync(one));
  process.once('exit', discard);
  try {
    createPrivateFile(partial);
    await fill(partial);
    const handle = await open(partial, 'r+');
    await handle.sync().finally(() => handle.close());
    refuseToOverwrite(file);
    renameSync(partial, file);
  } catch (error) {
    // SQLite does not say which of two files it could not write, but a copy only reads the database.
    const isOfTarget =
      error instanceof DatabaseFault ? error.kind === 'unwritable' : 'syscall' in Object(error);
    if (!isOfTarget) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new OperatorError(`Cannot write ${file}: ${message}`);
  }
}
