import { FACT_MARK } from '../../model/facts.ts';
import { brief } from '../problems.ts';
import { report, warn, type Findings } from './located.ts';
import { partOf, placeIn, replace, type Written } from './positions.ts';

const MALFORMED = /\[\[(?!\[)[^[\]\n]{0,40}\]{0,2}|\[[\w-]+\]\]/g;

/** Where in a body a text stands. */
interface Setting {
  /** The words of its whole paragraph, where its brackets may have their partners. */
  sentence(): string;
  isMarkdown: boolean;
}

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]]/g)) if ((depth += bracket === '[' ? 1 : -1) < 0) return false;
  return depth === 0;
}

/** A fact in indented lines was most likely meant to be filled in. */
export function factInCode(written: Written, findings: Findings): void {
  const { 0: mark, index = 0 } = /(?<![\w\]])\[\[[a-z][\w-]*\]\]/i.exec(written.raw) ?? {};
  if (!mark) return;
  warn(findings, {
    at: placeIn(written, index),
    message: `This line is indented, so it shows as code, and ${mark} is not filled in.`,
    hint: 'Remove the spaces before it. For a code sample, put a line of ``` above it and below it.',
  });
}

/** Notes each [[fact]] in a text, and reports brackets that were meant to be one. */
export function noteFacts(text: string, written: Written, findings: Findings, setting?: Setting): void {
  if (!text.includes('[[') && !text.includes(']]')) return;
  let from = 0;
  const find = (mark: string): Written | undefined => {
    const start = written.raw.indexOf(mark, from);
    if (start >= 0) from = start + mark.length;
    return start < 0 ? undefined : partOf(written, start, mark.length);
  };

  for (const { 0: mark, 1: id = '', index } of text.matchAll(FACT_MARK)) {
    const place = find(mark);
    // As in cells[[1]], in [[[a]]], or with its brackets escaped.
    const mayBeText =
      /[\w[\]]/.test(text.charAt(index - 1)) || /^\d+$/.test(id) || (!place && written.raw !== '');
    const leniency = setting?.isMarkdown && mayBeText ? 'bare' : undefined;
    findings.references.push({ kind: 'fact', value: id.toLowerCase(), at: (place ?? written).at, leniency });
  }
  from = 0;
  const hideFacts = (within: string): string => within.replace(FACT_MARK, (mark) => ' '.repeat(mark.length));
  written = { ...written, raw: hideFacts(written.raw) };
  for (const [mark] of hideFacts(text).matchAll(MALFORMED)) {
    const place = find(mark);
    const isClosed = /^\[\[.*\]\]$/.test(mark);
    // Brackets inside brackets, as in a[b[0]] or [[1, 2], [3, 4]].
    if (!isClosed && isBalanced(setting?.sentence() ?? text)) continue;
    const whole = /^\[+\s*([\w-]+)\s*\]+$/.exec(mark)?.[1];
    const id = whole ?? /[\w-]+/.exec(mark)?.[0] ?? 'id';
    const isMeant = /^[a-z]/i.test(id) && (whole || (isClosed && !mark.includes(',')));
    (setting?.isMarkdown && !isMeant ? warn : report)(findings, {
      at: place?.at ?? written.at,
      message: `"${brief(mark)}" is not a complete fact.`,
      hint: `Write one id, with no spaces, between two brackets on each side: [[${id}]]${isClosed ? ' For a link to a page, as in a wiki, write [the words](/address).' : ''}`,
      fix: whole && place && /^[a-z]/i.test(id) ? replace(place, `[[${id}]]`) : undefined,
    });
  }
}
