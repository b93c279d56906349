// A model writes for a window that draws Markdown and hides reasoning. Ours shows text.
import { decodeHTML } from 'entities';
import { printable } from '../../printable.ts';

const THOUGHT = '(?:think|thinking|thought|reasoning)';
/** Some templates put the opening tag in the prompt, so only the closing one comes back. */
const UP_TO_THE_LAST_CLOSE = RegExp(`^.*[<[]/${THOUGHT}[>\\]]`, 'is');
const NEVER_CLOSED = RegExp(`[<[]${THOUGHT}[>\\]].*`, 'is');

export const MARKDOWN_LINK = /!?\[([^\]\n]*)\]\(\s*<?([^\s)>]*)(?:[\s>][^)\n]*)?\)/g;

export const withoutReasoning = (reply: string): string =>
  reply.replace(UP_TO_THE_LAST_CLOSE, '').replace(NEVER_CLOSED, '').trim();

const MARKS: [RegExp, string][] = [
  [MARKDOWN_LINK, '$1'],
  [/<(\S+[:@]\S+)>/g, '$1'],
  [/<br\s*\/?>/gi, '\n'],
  [/<\/?[a-z][^<>]*>|<\|\w+\|>/gi, ''],
  // The number of a passage, cited.
  [/ ?\[\d\]/g, ''],
  [/^ *(```.*|[-*_=|: ]{3,})$/gm, ''],
  [/^ *(#{1,6} |> ?)+/gm, ''],
  [/^ *([-*+]|\d[.)]) +/gm, '• '],
  [/^ *\| *| *\| *$/gm, ''],
  [/ *\| */g, ' · '],
  [/\\(?=[$*_#.()[\]-])|[*`]|~~|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, ''],
  [/\s*\n\s*/g, '\n'],
];

export const plainText = (markdown: string): string =>
  MARKS.reduce((text, [mark, rest]) => text.replace(mark, rest), printable(decodeHTML(markdown))).trim();
