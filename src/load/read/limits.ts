import type { Nodes, Root } from 'mdast';
import type { Position } from '../problems.ts';
import type { Fault } from './located.ts';
import { startOf } from './mdx.ts';
import { placeInFile } from './positions.ts';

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

const DEEP_LINE = new RegExp(
  `^ *(> ?|[-+*] +|\\d+[.)] +){${LIMITS.nesting + 1}}(?![-* ]*$)|^ {${LIMITS.nesting * 4}} *\\S`,
  'm',
);
const MARK = /[*_~`[\]<{]/g;

/** Where blocks have opened far past the limit. A code sample can upset this count, so the tree has the last word. */
function runawayBlock(body: string): number {
  let depth = 0;
  for (const { 0: mark, index } of body.matchAll(/<[A-Z]|<\/[A-Z]|\/>/g)) {
    depth = Math.max(0, depth + (mark.includes('/') ? -1 : 1));
    if (depth > LIMITS.nesting * 5) return index;
  }
  return -1;
}

/** Refuses, before parsing, what would take the parser minutes. */
export function beyondLimits(body: string): Fault | undefined {
  const deep = Math.max(body.search(DEEP_LINE), runawayBlock(body));
  if (deep >= 0) return tooDeep(placeInFile(body, deep));

  let total = 0;
  for (const { 0: paragraph, index } of body.matchAll(/[^]*?(\n[ \t]*\n|$)/g)) {
    const marks = paragraph.match(MARK)?.length ?? 0;
    total += marks + paragraph.split('|').length - 1;
    if (marks <= LIMITS.marksInParagraph && total <= LIMITS.marksInPage) continue;
    const [what, limit, hint] =
      marks > LIMITS.marksInParagraph
        ? ['paragraph, list or table', LIMITS.marksInParagraph, 'Split it with blank lines.']
        : ['page', LIMITS.marksInPage, 'Split it into several pages.'];
    const message = `This ${what} has more than ${limit.toLocaleString('en')} formatting marks.`;
    return { at: placeInFile(body, index + paragraph.search(/\S|$/)), message, hint };
  }
  return undefined;
}

export function nestedTooDeep(tree: Root): Fault | undefined {
  let level: Nodes[] = [tree];
  for (let depth = 0; depth <= LIMITS.nesting; depth++)
    level = level.flatMap((node): Nodes[] => ('children' in node ? node.children : []));
  return level[0] && tooDeep(startOf(level[0]));
}
