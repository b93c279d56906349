import type { Position } from '../problems.ts';
import type { Fault } from './located.ts';

/** Far above real use, and low enough that no file can stall the check. docs/check.md lists them. */
export const LIMITS = {
  fileBytes: 500_000,
  /** A larger file is not even searched for pictures that were pasted into it. */
  bytesWithPictures: 50_000_000,
  lines: 10_000,
  nesting: 40,
  yamlAliases: 200,
  /** Counted after aliases are expanded. */
  yamlValues: 50_000,
  /** Stars, brackets and the like between two blank lines: the Markdown parser pairs each with each. */
  marksInParagraph: 2_000,
  marksInPage: 20_000,
  /** How often a file with wrong syntax is mended in memory and parsed again, to find its other problems. */
  retries: 12,
} as const;

export const tooDeep = (at: Position): Fault => ({
  at,
  message: `This is nested more than ${LIMITS.nesting} levels deep.`,
  hint: 'Look for brackets, tags or indentation that were repeated by accident.',
});
