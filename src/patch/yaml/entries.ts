// Adds, removes and moves the entries of a list or a group. Each function gives the new source.
import { lineEnd, lineStart } from '../lines.ts';
import { applyPatches } from '../patch.ts';
import { newLine, splice, textAt } from './lines.ts';
import { spanEnd, spanStart, startsLine } from './spans.ts';
import type { Spot } from './tree.ts';
import { block, blockEntry, bracketed, bracketedEntry, entriesOf, type Entry } from './write.ts';

const isOnOwnLine = (source: string, entry: Spot): boolean =>
  startsLine(source, entry) && textAt(source, entry.to, /[ \t]*,?[ \t]*(#.*)?\n/) !== '';

/** Writes a whole value anew. A comment on the line of its key stays there. */
export function replaceValue(source: string, spot: Spot, value: unknown, isRoot: boolean): string {
  const { from, to, column, key } = spot;
  if (isRoot) return from < to ? splice(source, from, to, block(value, 0)) : `${source}${block(value, 0)}\n`;
  const hasEntries = Boolean(entriesOf(value)?.length);
  if (spot.isInBrackets || (spot.hasBrackets && spot.children.length > 0 && hasEntries))
    return splice(source, from, to, (from < to ? '' : ' ') + bracketed(value, column));

  const opening = key?.to ?? spot.start;
  const leadEnd = opening + textAt(source, opening, /[ \t]*[:-]([ \t]+&\S+)?/).length;
  const end = lineEnd(source, to);
  const isBelow = from > lineEnd(source, leadEnd);
  const comment = isBelow ? source.slice(leadEnd, lineEnd(source, leadEnd)) : source.slice(to, end);
  const written = block(value, column + 2);
  const startsBelow = hasEntries && (key || comment || leadEnd > opening + 1);
  return splice(
    source,
    leadEnd,
    end,
    startsBelow ? comment + newLine(column + 2) + written : ` ${written}${comment}`,
  );
}

/** Follows `last`, and is laid out like it. */
export function addEntry(source: string, parent: Spot, last: Spot, entry: Entry): string {
  if (parent.hasBrackets) {
    const written = bracketedEntry(entry, last.column);
    if (!isOnOwnLine(source, last)) return splice(source, last.to, last.to, `, ${written}`);
    const comma = textAt(source, last.to, /[ \t]*,/) && ',';
    const end = lineEnd(source, last.to);
    const line = newLine(last.start - lineStart(source, last.start)) + written + comma;
    return splice(splice(source, end, end, line), last.to, last.to, comma ? '' : ',');
  }
  const [name, value] = entry;
  const isLikeLast = name === undefined && last.hasBrackets && last.children.length > 0 && entriesOf(value);
  const written = isLikeLast ? `- ${bracketed(value, last.column)}` : blockEntry(entry, last.column);
  const count = parent.children.length;
  const isSpaced =
    count > 1 && /\n\n *$/.test(source.slice(parent.from, spanStart(source, parent, count - 1)));
  const end = spanEnd(source, last);
  return splice(
    source,
    end,
    end,
    (isSpaced && written.includes('\n') ? '\n' : '') + newLine(last.column) + written,
  );
}

export function removeEntry(source: string, parent: Spot, entry: Spot, isRoot: boolean): string {
  const index = parent.children.indexOf(entry);
  const [previous, next] = [parent.children[index - 1], parent.children[index + 1]];
  const nothing = parent.kind === 'list' ? '[]' : '{}';
  const isOnly = !previous && !next;
  if (parent.hasBrackets && isOnly) return splice(source, parent.from, parent.to, nothing);
  if (parent.hasBrackets && !isOnOwnLine(source, entry)) {
    if (!next) return splice(source, previous?.to ?? entry.start, entry.to);
    return splice(source, entry.start, entry.to + textAt(source, entry.to, /\s*,[ \t]*/).length);
  }

  const start = spanStart(source, parent, index);
  const end = parent.hasBrackets ? lineEnd(source, entry.to) : spanEnd(source, entry);
  if (isOnly && (isRoot || !startsLine(source, entry))) return splice(source, start, end, nothing);
  // It shares its line with a hyphen, which the next entry takes over.
  if (!startsLine(source, entry)) return splice(source, start, end + textAt(source, end, /\s*/).length);

  const from = lineStart(source, start);
  // Of the blank lines on both its sides, one set is enough.
  const blanksAbove = previous ? (/\n(\n*)$/.exec(source.slice(previous.to, from))?.[1]?.length ?? 0) : 0;
  const blanksBelow = !previous && next ? textAt(source, end + 1, /\n*/).length : 0;
  const endsParagraph = (source[end + 1] ?? '\n') === '\n' || !next;
  const rest = splice(source, from - (endsParagraph ? blanksAbove : 0), end + 1 + blanksBelow);
  if (!isOnly) return rest;
  const opening = parent.key?.to ?? parent.start;
  const leadEnd = opening + textAt(source, opening, /[ \t]*[:-]([ \t]+[&!]\S+)*/).length;
  return splice(rest, leadEnd, leadEnd, ` ${nothing}`);
}

/** The items change places with their comments, and what lies between them stays. */
export function moveItem(source: string, list: Spot, index: number, to: number): string {
  const slots = list.children.map((item, at): [number, number][] => {
    if (!list.hasBrackets) return [[spanStart(source, list, at), spanEnd(source, item)]];
    if (!list.children.every((each) => isOnOwnLine(source, each))) return [[item.start, item.to]];
    const afterComma = item.to + textAt(source, item.to, /[ \t]*,/).length;
    return [
      [spanStart(source, list, at), item.to],
      [afterComma, lineEnd(source, item.to)],
    ];
  });
  const moved = slots
    .toSpliced(index, 1)
    .toSpliced(to, 0, slots[index] ?? [])
    .flat();
  const patches = slots
    .flat()
    .map(([from, end], at) => ({ from, to: end, insert: source.slice(...(moved[at] ?? [])) }));
  return applyPatches(source, patches);
}
