import { createHash } from 'node:crypto';

export interface FileStat {
  size: number;
  /** Changes whenever the bytes do, so that an unchanged file need not be read. */
  version: string;
}

/** Where content/ and public/ are read from. Paths start at the project root, and use forward slashes. */
export interface Source {
  /** Every file below the folder, sorted. */
  list(folder: 'content' | 'public'): string[];
  /** None for a missing file. */
  stat(file: string): FileStat | undefined;
  /** None for a missing file. Throws for one that cannot be opened. */
  read(file: string): Buffer | undefined;
}

export const versionOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
