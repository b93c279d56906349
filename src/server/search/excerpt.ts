import type { Passage } from '../../model/manifest.ts';
import type { Ranking } from './rank.ts';
import { addressOf } from './site-index.ts';

const SENTENCE_END = /(?<=[.?!।])\s+(?=[\p{Lu}\p{Lo}])/u;

/** The best piece, and as many of those after it as fit. */
function bestRun(pieces: string[], worth: (text: string) => number, room: number): string[] {
  const worths = pieces.map(worth);
  const [best = '', ...after] = pieces.slice(worths.indexOf(Math.max(...worths)));
  let length = best.length;
  return [best, ...after.filter((piece) => (length += piece.length + 1) <= room)];
}

const shorten = (text: string, room: number): string =>
  text.length <= room ? text : `${text.slice(0, room).replace(/\s+\S*$|[\ud800-\udbff]$/, '')}…`;

/** The part of a passage that bears most on the question, word for word, in about `room` characters. */
export function excerptOf({ kind, text }: Passage, { worthOf }: Ranking, room: number): string {
  // The lines of a section are often a list, in which any one stands alone. The rest are written as a whole.
  if (kind !== 'section' && text.length <= room) return text;
  if (kind === 'question') return shorten(text, room);
  const lines = bestRun(text.split('\n'), worthOf, room).join('\n');
  return lines.length <= room
    ? lines
    : shorten(bestRun(lines.split(SENTENCE_END), worthOf, room).join(' '), room);
}

/** Where the excerpt can be read: the section, or the step of it that holds the best line. */
export function urlOf(passage: Passage, { worthOf }: Ranking): string {
  if (!passage.lineAnchors) return passage.url;
  const worths = [passage.heading, ...passage.text.split('\n')].map(worthOf);
  const anchor = passage.lineAnchors[worths.indexOf(Math.max(...worths)) - 1];
  return anchor ? `${addressOf(passage)}#${anchor}` : passage.url;
}
