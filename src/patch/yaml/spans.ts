// Which comments belong to an entry.
import { lineEnd, lineStart } from '../lines.ts';
import { textAt } from './lines.ts';
import type { Spot } from './tree.ts';

/** A field or an item that has been switched off says nothing about the next one. */
const SWITCHED_OFF = /^ *# *(- |[a-z][\w-]*:( |$))/;

export const startsLine = (source: string, { start }: Spot): boolean =>
  !source.slice(lineStart(source, start), start).trim();

/** The end of its last line, or of the comments that are indented under it. */
export function spanEnd(source: string, { to, column }: Spot): number {
  const end = lineEnd(source, to);
  return end + textAt(source, end, new RegExp(`(\\n {${column + 1},}#.*)*`)).length;
}

/** Where the comments directly above an entry start, or else the entry itself. */
export function spanStart(source: string, parent: Spot, index: number): number {
  const [previous, entry, next] = [index - 1, index, index + 1].map((at) => parent.children[at]);
  if (!entry) return parent.to;
  if (!startsLine(source, entry)) return entry.start;
  const indent = entry.start - lineStart(source, entry.start);
  const floor = previous ? lineEnd(source, previous.to) : -1;
  const lines = source
    .slice(floor + 1, entry.start - indent)
    .split('\n')
    .slice(0, -1);
  const above = lines.findLastIndex(
    (line) => line.search(/\S/) !== indent || line[indent] !== '#' || SWITCHED_OFF.test(line),
  );
  const comments = lines.slice(above + 1);

  const headsFile = !previous && above < 0;
  const opensParagraph = !previous || lines[above]?.trim() === '';
  const headsFields =
    entry.key && opensParagraph && next && lineStart(source, next.start) === spanEnd(source, entry) + 1;
  if (headsFile || headsFields) return entry.start;
  return entry.start - comments.reduce((length, line) => length + line.length + 1, 0);
}
