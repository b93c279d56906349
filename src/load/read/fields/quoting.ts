import { brief } from '../../problems.ts';
import type { Fault, Located } from '../located.ts';
import { advance, replace } from '../positions.ts';

const CURLY_PAIR = /^(“[^“”]*”|”[^“”]*”|‘[^‘]*’|“[^“”"]*"|"[^“”"]*”)$/;
/** Set well apart from the value, as no sentence would be. */
const PLAIN_COMMENT = /(?<!\s)(\s\s+|\t)#(\s.*)?$/;
const MAYBE_COMMENT = /\s#(\s+\D|\s*$)/;

export function quoted(text: string): string {
  if (/["\\]/.test(text) && !text.includes("'")) return `'${text}'`;
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** The text without the quotes that were meant to enclose it. */
export function meantText(raw: string): string {
  const [mark = ''] = raw;
  if (CURLY_PAIR.test(raw)) return raw.slice(1, -1);
  if (!/^(["']).*\1$/s.test(raw)) return raw;
  const inner = raw.slice(1, -1);
  // In "Fast" or "cheap", the first inner mark closes a quotation, so the outer ones belong to the text.
  const marks = inner.split(mark).length - 1;
  const closesFirst = new RegExp(`^[^${mark}]*[^\\s${mark}]${mark}(?![\\p{L}\\p{N}])`, 'u').test(inner);
  return marks > 0 && marks % 2 === 0 && closesFirst ? raw : inner;
}

function causeIn(raw: string): string {
  if (CURLY_PAIR.test(raw)) return 'Curly quotes do not work as quotes here: they would stay in the text.';
  if (raw.startsWith('[[')) return 'A text that starts with a [[fact]] needs quotes round it.';
  if (/^"(?=.*\\)[^"]*"$/.test(raw)) return 'Inside double quotes, a backslash starts a code.';
  if (/^["']/.test(raw)) return `The ${raw[0]} at the start of this text does not close at its end.`;
  if (/^[&!]/.test(raw))
    return `Without quotes, "${brief(raw.split(/\s/)[0] ?? '')}" would be dropped from this text.`;
  if (/^([[\]{}*@`%|>,]|[-?]( |$))/.test(raw))
    return `A text that starts with ${raw[0]} needs quotes round it.`;
  if (/:(\s|$)/.test(raw)) return 'A text with a colon in it needs quotes round it.';
  if (/(^|\s)#/.test(raw)) return 'Without quotes, everything from the # on would be dropped from this text.';
  return 'This text needs quotes round it.';
}

/** All that the writer typed as the value, with what YAML took for a comment unless it plainly is one. */
export function wholeValue({ raw, comment = '' }: Located): string {
  return (raw + comment).replace(PLAIN_COMMENT, '').trimEnd();
}

export function needsQuotes(node: Located): Fault {
  const raw = wholeValue(node);
  const isUnclosed = /^["']/.test(raw) && raw.lastIndexOf(raw[0] ?? '') === 0;
  const corrected = quoted(isUnclosed ? raw.slice(1) : meantText(raw));
  const mayBeComment = MAYBE_COMMENT.test(raw);
  // A closing bracket may stand at the left edge, where a line of a quoted text may not.
  const canFix = !isUnclosed && !mayBeComment && !/\n *[\]}]/.test(raw);
  const commentAdvice = mayBeComment
    ? ' If the # starts a comment, move the comment to a line of its own.'
    : '';
  return {
    at:
      node.kind === 'text' && !CURLY_PAIR.test(raw)
        ? advance(node.at, raw.slice(0, raw.search(/\s#/) + 1))
        : node.at,
    message: causeIn(raw),
    hint: `Put it in straight quotes: ${brief(corrected, 300)}${commentAdvice}`,
    fix: canFix ? replace({ at: node.at, raw }, corrected) : undefined,
  };
}

/** True when YAML's reading of an unquoted value drops or keeps something that the writer did not mean it to. */
export function isMisread(node: Located, isFreeText: boolean): boolean {
  if (!node.bare) return false;
  if (CURLY_PAIR.test(node.raw)) return true;
  const comment = node.comment ?? '';
  if (node.kind === 'empty') return /^\s*#[^\s#]/.test(comment);
  return isFreeText && comment !== '' && !PLAIN_COMMENT.test(comment);
}
