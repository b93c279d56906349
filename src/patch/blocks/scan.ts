import { matchAt } from '../../common/match-at.ts';
import { lineEnd } from '../lines.ts';
import { bodyStart } from '../yaml/frontmatter.ts';
import { readTag, type Range, type Tag } from './tag.ts';

export interface Block extends Range {
  name: string;
  open: Tag;
  /** None when it closes itself, or is never closed. Either way it then holds nothing. */
  close?: Tag;
  parent?: Block;
  children: Block[];
}

export interface Outline {
  text: string;
  bodyStart: number;
  /** Those at the top level. */
  blocks: Block[];
  /** Every block, in reading order. */
  all: Block[];
  /** Code and comments. */
  verbatim: Range[];
  /** Closing tags that close nothing. */
  strays: Tag[];
}

const MARKS =
  /\\[^\n]|^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})|(?<ticks>`+)|(?<note>\{\s*\/\*|<!--)|<(?=\/?\s*[A-Z])/gm;
const TICKS_OR_BREAK = /`+|\n[ \t>]*(?:\n|```|<\/?[A-Z])/g;

function endOfFence(text: string, from: number, fence: string): number {
  const closing = matchAt(new RegExp(`^[ \\t>]*${fence}+[ \\t]*$`, 'gm'), text, lineEnd(text, from));
  return closing ? closing.index + closing[0].length : text.length;
}

function endOfCode(text: string, from: number, ticks: string): number | undefined {
  let found = matchAt(TICKS_OR_BREAK, text, from);
  while (found?.[0].startsWith('`') && found[0] !== ticks) found = TICKS_OR_BREAK.exec(text);
  return found?.[0] === ticks ? found.index + ticks.length : undefined;
}

function readMarks(text: string, start: number): { tags: Tag[]; verbatim: Range[] } {
  const tags: Tag[] = [];
  const verbatim: Range[] = [];
  const endless = new Set<string>();
  function endOfNote(from: number, note: string): number | undefined {
    const closing = note === '<!--' ? /-->/g : /\*\/\s*\}/g;
    if (!endless.has(closing.source) && matchAt(closing, text, from)) return closing.lastIndex;
    endless.add(closing.source);
    return undefined;
  }

  for (let at = start, mark; (mark = matchAt(MARKS, text, at));) {
    const { fence, ticks, note } = mark.groups ?? {};
    at = mark.index + mark[0].length;
    const tag = mark[0] === '<' ? readTag(text, mark.index) : undefined;
    const to = fence
      ? endOfFence(text, at, fence)
      : ticks
        ? endOfCode(text, at, ticks)
        : note && endOfNote(at, note);
    if (tag) tags.push(tag);
    if (to) verbatim.push({ from: fence ? at - fence.length : mark.index, to });
    at = tag?.to ?? (to || at);
  }
  return { tags, verbatim };
}

/** A closing tag ends the nearest open block of its name, and any block still open inside that is left unclosed. */
function pair(tags: Tag[]): { closers: Map<Tag, Tag>; strays: Tag[] } {
  const closers = new Map<Tag, Tag>();
  const strays: Tag[] = [];
  const open: Tag[] = [];
  const counts = new Map<string, number>();
  const count = (name: string, step: number): unknown => counts.set(name, (counts.get(name) ?? 0) + step);
  for (const tag of tags) {
    if (tag.role === 'opens') {
      open.push(tag);
      count(tag.name, 1);
    } else if (tag.role === 'closes' && !counts.get(tag.name)) strays.push(tag);
    else if (tag.role === 'closes') {
      let opener = open.pop() as Tag;
      for (; opener.name !== tag.name; opener = open.pop() as Tag) count(opener.name, -1);
      count(tag.name, -1);
      closers.set(opener, tag);
    }
  }
  return { closers, strays };
}

/** Finds the blocks in the whole text of a page, however invalid the rest of it is. */
export function scanPage(
  text: string,
  isKnown: (name: string) => boolean = () => true,
  start: number = bodyStart(text),
): Outline {
  const marks = readMarks(text, start);
  const tags = marks.tags.filter(({ name }) => isKnown(name));
  const { closers, strays } = pair(tags);
  const blocks: Block[] = [];
  const all: Block[] = [];
  for (const open of tags) {
    if (open.role === 'closes') continue;
    let parent = all.at(-1);
    while (parent && parent.to <= open.from) parent = parent.parent;
    const close = closers.get(open);
    const block = {
      name: open.name,
      from: open.from,
      to: (close ?? open).to,
      open,
      close,
      parent,
      children: [],
    };
    (parent?.children ?? blocks).push(block);
    all.push(block);
  }
  return { text, bodyStart: start, blocks, all, verbatim: marks.verbatim, strays };
}

/** Of ranges in order, the last that starts at or before an offset. */
function lastStarted<Found extends Range>(ranges: Found[], offset: number): Found | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as Found).from <= offset) low = middle + 1;
    else high = middle;
  }
  return ranges[low - 1];
}

/** The innermost block that an offset is in or beside. */
export function blockAt({ all }: Outline, offset: number): Block | undefined {
  let block = lastStarted(all, offset);
  while (block && block.to < offset) block = block.parent;
  return block;
}

/** The innermost block between whose tags an offset lies. */
export function holderAt(outline: Outline, offset: number): Block | undefined {
  const block = blockAt(outline, offset);
  const isInside = block?.close && block.open.to <= offset && offset <= block.close.from;
  return isInside ? block : block?.parent;
}

export const isVerbatim = ({ verbatim }: Outline, offset: number): boolean =>
  offset < (lastStarted(verbatim, offset - 1)?.to ?? 0);
