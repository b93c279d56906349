import { matchAt } from '../../common/match-at.ts';
import { lineStart } from '../lines.ts';

export const columnOf = (text: string, at: number): number => at - lineStart(text, at);

/** What a pattern matches exactly at an offset, or nothing. */
export const textAt = (text: string, at: number, pattern: RegExp): string =>
  matchAt(new RegExp(pattern, 'y'), text, at)?.[0] ?? '';

export const splice = (text: string, from: number, to: number, insert = ''): string =>
  text.slice(0, from) + insert + text.slice(to);

export const newLine = (column: number): string => `\n${' '.repeat(column)}`;
