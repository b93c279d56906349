import { matchAt } from '../../common/match-at.ts';
import { lineEnd } from '../lines.ts';
import { endsLine, hasOwnLines, indentAt, spaceAround, startsLine } from './lines.ts';
import type { Block, Outline } from './scan.ts';
import type { Range } from './tag.ts';

/** A block with lines of its own, or a paragraph, list, table or code sample. */
export interface Piece extends Range {
  block?: Block;
}

const LIST_MARK = /(?:[-*+]|\d+[.)]) /y;

export const insideOf = ({ text, bodyStart }: Outline, holder?: Block): Range =>
  holder
    ? { from: holder.open.to, to: holder.close?.from ?? holder.open.to }
    : { from: bodyStart, to: text.length };

/** What a block holds, or the page does, in order. */
export function piecesOf(outline: Outline, holder?: Block): Piece[] {
  const { text } = outline;
  const inside = insideOf(outline, holder);
  const children = holder?.children ?? outline.blocks;
  const unbroken = [...children, ...outline.verbatim].sort((a, b) => b.from - a.from);
  const startingAt = new Map(children.map((block) => [block.from, block]));

  /** The end of a line, or of a later one when a block or code sample runs on. */
  function endOfRun(from: number): number {
    let to = Math.min(lineEnd(text, from), inside.to);
    for (let next; (next = unbroken.at(-1)) && next.from < to; unbroken.pop())
      if (next.to > to) to = Math.min(lineEnd(text, next.to), inside.to);
    return spaceAround(text, to).from;
  }

  function continues(last: Piece, next: Piece): boolean {
    if (last.block) return false;
    const isInList = matchAt(LIST_MARK, text, last.from) && startsLine(text, last.from);
    if (isInList && indentAt(text, next.from).length > indentAt(text, last.from).length) return !next.block;
    if (isInList && matchAt(LIST_MARK, text, next.from)) return true;
    const isNextLine = !/\n[ \t]*\n/.test(text.slice(last.to, next.from));
    // A block that shares its tag's line with words is part of the sentence above it.
    return isNextLine && !(next.block && endsLine(text, next.block.open.to));
  }

  const pieces: Piece[] = [];
  for (let from = spaceAround(text, inside.from).to; from < inside.to;) {
    const block = startingAt.get(from);
    const next = { from, to: endOfRun(from), block: block && hasOwnLines(text, block) ? block : undefined };
    const last = pieces.at(-1);
    if (last && continues(last, next)) last.to = next.to;
    else pieces.push(next);
    from = spaceAround(text, next.to).to;
  }
  return pieces;
}
