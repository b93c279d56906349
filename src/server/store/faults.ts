import { OperatorError } from '../../common/operator-error.ts';

type FaultKind = 'locked' | 'missing' | 'damaged' | 'foreign' | 'unwritable';

const RESTORE =
  'To restore it, stop the server, move the file aside with any -journal, -wal or -shm file beside it, and copy the newest backup to its place.';

const sentences: Record<FaultKind, (file: string) => string> = {
  locked: (file) => `The database ${file} is locked by another program. Close that program.`,
  missing: (file) =>
    `The database ${file} has been deleted, moved or emptied. Put it or a backup there, or restart the server to begin an empty one.`,
  damaged: (file) =>
    `The database ${file} is damaged. "npm run -s leads -- export" saves the enquiries that can still be read. ${RESTORE}`,
  foreign: (file) =>
    `Cannot open the database ${file}: it is damaged, or is another kind of file. Check DATABASE_URL. ${RESTORE}`,
  unwritable: (file) =>
    `The database ${file} cannot be written to. Check that the disk has room, and that this user may write to the file and its folder.`,
};

const kindOfCode: Partial<Record<string, FaultKind>> = {
  BUSY: 'locked',
  CORRUPT: 'damaged',
  NOTADB: 'foreign',
  FULL: 'unwritable',
  READONLY: 'unwritable',
  IOERR: 'unwritable',
  CANTOPEN: 'unwritable',
  PERM: 'unwritable',
};

/** Trouble with the file or its disk, with what the owner can do about it. */
export class DatabaseFault extends OperatorError {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, file: string, cause?: Error) {
    super(sentences[kind](file) + (cause ? ` (${cause.message})` : ''), { cause });
    this.kind = kind;
  }
}

export const isFault = (error: unknown, kind: FaultKind): error is DatabaseFault =>
  error instanceof DatabaseFault && error.kind === kind;

/** SQLite extends a code with its details, as in SQLITE_IOERR_WRITE. */
export const kindOfFault = (error: unknown): FaultKind | undefined =>
  kindOfCode[(error as { code?: string }).code?.split('_')[1] ?? ''];

/** Any other error is a mistake in our SQL, and keeps its stack. */
export function explainFault(error: unknown, file: string): unknown {
  const kind = kindOfFault(error);
  return kind ? new DatabaseFault(kind, file, error as Error) : error;
}
