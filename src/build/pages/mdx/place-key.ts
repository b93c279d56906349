import type { Position } from '../../../load/problems.ts';

/** Joins one use of a block in compiled MDX to its data. */
export const placeKey = ({ line, column }: Position): string => `${line}:${column}`;
