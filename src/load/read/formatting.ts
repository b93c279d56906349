// Markdown accepts any text, so a slip in it gives no error: it only shows something other than was meant.
// These are warnings because each can also be deliberate.
import type { Code, Heading, Nodes, Paragraph, Table } from 'mdast';
import { brief, type Edit } from '../problems.ts';
import type { Fault } from './located.ts';
import { isBlockNode, startOf } from './mdx.ts';
import { placeIn, replace, type Written } from './positions.ts';

const BULLET = /^([ \t>]*)[•◦▪●○■‣][^\S\n]*(?=\S)/gm;
const ALMOST_ITEM = /^([ \t>]*)([-+*]\p{L}|\d\d?[.)]\p{L}|[–—·] )/gmu;
/** Markdown wants an ordinary space after the mark of a heading or an item, and pasted text often has another. */
const ODDLY_SPACED = /^([ \t>]*)(#{1,6}|[-+*]|\d\d?[.)])[^\S \t\n]+/gm;
const LETTER = /[\p{L}\p{M}\p{N}]/u;

const STRAY_SIGNS = [
  {
    pattern: /(?<![\\*\p{L}\p{M}\p{N}])\*\*(?=[\p{L}\p{N}]| \S[^*]{0,200}\*\*)/u,
    message: 'These stars show on the page, and make nothing bold.',
    hint: 'Put a pair tight against each end, with spaces only outside: a **bold** word. For the stars themselves, write \\*\\*.',
  },
  {
    pattern: /[^\P{Cc}\t\n]/u,
    message: 'There is a hidden control character here, which some browsers show as a box.',
    hint: 'It comes with text pasted from a terminal, a slide or a PDF. Type these words again.',
  },
];

const cellsIn = (line: string): number => line.replace(/^\||\|$/g, '').split(/(?<!\\)\|/).length;
const isDashes = (line: string): boolean =>
  /^[-–—=:|+ \t]+$/.test(line) && line.includes('|') && /[-–—=]/.test(line);

function failedTable({ at, raw }: Written): Fault | undefined {
  const lines = raw.split('\n').map((line) => line.replace(/^[ \t>]+/, '').trimEnd());
  const [first = '', second = ''] = lines;
  const message = 'This shows as a paragraph, not as a table.';
  const dashes = lines.findIndex(isDashes);
  if (dashes > 0) {
    const cells = cellsIn(lines[dashes - 1] ?? '');
    const hint = `Give this line plain hyphens under each of the ${cells} headings: ${brief(`|${' --- |'.repeat(cells)}`, 200)}`;
    return { at: { line: at.line + dashes, column: 1 }, message, hint };
  }
  const isFromSpreadsheet = first.includes('\t') && second.includes('\t');
  if (!/^\|.*\|$/.test(first) && !isFromSpreadsheet) return undefined;
  const hint =
    'Put | between the cells, a line such as | --- | --- | under the headings, and no empty lines between the rows.';
  return { at, message, hint };
}

/** Where the marks are that are plain text, and not part of a code span or of *emphasis*. */
function marksIn({ children, position }: Paragraph, { raw }: Written, pattern: RegExp): number[] {
  return [...raw.matchAll(pattern)]
    .map(({ index, 1: indent = '' }) => index + indent.length)
    .filter((index) => {
      const offset = (position?.start.offset ?? 0) + index;
      return children.findLast((child) => (child.position?.start.offset ?? 0) <= offset)?.type === 'text';
    });
}

/** A list or a heading cannot start inside a tag or a span that opened on an earlier line. */
function mendMarks(node: Paragraph, written: Written, pattern: RegExp, mended: string): Edit | undefined {
  const arePlain = marksIn(node, written, pattern).length === written.raw.match(pattern)?.length;
  if (!arePlain || node.children.some(isBlockNode)) return undefined;
  return replace(written, written.raw.replace(pattern, mended));
}

function oddSpace(node: Paragraph, written: Written): Fault | undefined {
  const [start] = marksIn(node, written, ODDLY_SPACED);
  if (start === undefined) return undefined;
  const meant = written.raw[start] === '#' ? 'heading' : 'list';
  return {
    at: placeIn(written, start),
    message: `This shows as a paragraph, not as a ${meant}, because its first space is not an ordinary one.`,
    hint: 'Such spaces come with pasted text. Delete it, and type a space.',
    fix: mendMarks(node, written, ODDLY_SPACED, '$1$2 '),
  };
}

function failedList(node: Paragraph, written: Written): Fault | undefined {
  const [bullets, almost] = [marksIn(node, written, BULLET), marksIn(node, written, ALMOST_ITEM)];
  const start = bullets[0] ?? (almost.length > 1 ? almost[0] : undefined);
  if (start === undefined) return undefined;
  return {
    at: placeIn(written, start),
    message: 'This shows as a paragraph, not as a list.',
    hint: 'Start each item with a hyphen and a space, or with a number, a full stop and a space.',
    fix: mendMarks(node, written, BULLET, '$1- '),
  };
}

function unevenRows({ children: [headings, ...rows] }: Table, text: string): Fault[] {
  const columns = headings?.children.length ?? 0;
  return rows.flatMap(({ children, position }) => {
    const row = { at: startOf({ position }), raw: text.slice(position?.start.offset, position?.end.offset) };
    const split = [...row.raw.matchAll(/(?<!\\)(`+).+?\1/g)].find(([code]) => /(?<!\\)\|/.test(code));
    if (split) {
      return {
        at: placeIn(row, split.index),
        message: `The | in ${brief(split[0])} starts a new cell, even between backticks.`,
        hint: 'Write \\| for a | inside a cell.',
      };
    }
    const extra = children.slice(columns).find((cell) => cell.children.length > 0);
    if (extra) {
      const message = `The table has ${columns} headings, so the rest of this row is left out.`;
      const hint = 'Add a heading for it, or write \\| for a | inside a cell.';
      return { at: startOf(extra), message, hint };
    }
    if (columns < 2 || row.raw.includes('|')) return [];
    const message = 'This line shows as a row of the table above.';
    return { at: row.at, message, hint: 'Leave an empty line after the table.' };
  });
}

function unclosedCode({ value }: Code, { at, raw }: Written): Fault | undefined {
  const [fence = ''] = /^(`+|~+)/.exec(raw) ?? [];
  if (!fence) return undefined;
  // The closing fence is the one line at the end that is not part of the code.
  if (raw.trimEnd().split('\n').length > (value ? value.trimEnd().split('\n').length : 0) + 1)
    return undefined;
  return {
    at,
    message: 'This code sample never ends, so all that follows shows as code.',
    hint: `End it with a line of only ${fence}`,
  };
}

/** Hyphens directly under a paragraph underline it. A short title may be meant; a sentence is not. */
function underlinedParagraph({ depth }: Heading, written: Written): Fault | undefined {
  const end = written.raw.lastIndexOf('\n');
  if (depth !== 2 || end < 0 || !/\n|[.!।]\s*$|^[a-z]+: |.{100}/.test(written.raw.slice(0, end)))
    return undefined;
  return {
    at: placeIn(written, end + 1),
    message: 'These hyphens turn the text above them into a heading.',
    hint: 'For a rule, leave an empty line above them. Fields belong at the very top of the file.',
  };
}

/** In 2*3*4, the stars vanish and the 3 leans. */
function starsInWord({ position }: Nodes, { at, raw }: Written, text: string): Fault | undefined {
  const round = [
    text.charAt((position?.start.offset ?? 0) - 1),
    text.charAt(position?.end.offset ?? text.length),
  ];
  if (!round.every((sign) => LETTER.test(sign))) return undefined;
  return {
    at,
    message: `The stars in "${brief(raw)}" are read as formatting, and do not show.`,
    hint: 'Write \\* for a star, or × for "times".',
  };
}

function straySigns(written: Written): Fault[] {
  return STRAY_SIGNS.flatMap(({ pattern, message, hint }) => {
    const start = written.raw.search(pattern);
    return start < 0 ? [] : { at: placeIn(written, start), message, hint };
  });
}

/** `text` is the whole body. */
export function formattingSlips(node: Nodes, written: Written, text: string): (Fault | undefined)[] {
  if (node.data?.isFromHtml) return [];
  if (node.type === 'text') return straySigns(written);
  if (node.type === 'paragraph')
    return [failedTable(written) ?? oddSpace(node, written) ?? failedList(node, written)];
  if (node.type === 'table') return unevenRows(node, text);
  if (node.type === 'code') return [unclosedCode(node, written)];
  if (node.type === 'heading') return [underlinedParagraph(node, written)];
  return node.type === 'emphasis' || node.type === 'strong' ? [starsInWord(node, written, text)] : [];
}
