import { matchAt } from '../../common/match-at.ts';
import { lineStart } from '../lines.ts';
import type { Range } from './tag.ts';

export const INDENT = '  ';

export const indentAt = (text: string, offset: number): string =>
  matchAt(/[ \t]*/y, text, lineStart(text, offset))?.[0] ?? '';

export const startsLine = (text: string, offset: number): boolean =>
  Boolean(matchAt(/(?<=(?:^|\n)[ \t]*)/y, text, offset));

export const endsLine = (text: string, offset: number): boolean =>
  Boolean(matchAt(/[ \t]*(?:\n|$)/y, text, offset));

export const hasOwnLines = (text: string, { from, to }: Range): boolean =>
  startsLine(text, from) && endsLine(text, to);

/** The run of spaces and line ends that an offset is in or beside. */
export function spaceAround(text: string, offset: number): Range {
  let [from, to] = [offset, offset];
  while (/[ \t\n]/.test(text.charAt(from - 1))) from--;
  while (/[ \t\n]/.test(text.charAt(to))) to++;
  return { from, to };
}

/** Indents each line after the first, unless it is empty. */
export const indentRest = (lines: string, indent: string): string => lines.replace(/\n(?=.)/g, `\n${indent}`);
