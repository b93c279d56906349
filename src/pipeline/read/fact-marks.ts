import { FACT_MARK } from '../facts.ts';
import { brief } from '../problems.ts';
import { report, type Findings } from './located.ts';
import { partOf, replace, type Written } from './positions.ts';

const MALFORMED = /\[\[(?!\[)[^[\]\n]{0,40}\]{0,2}|\[[\w-]+\]\]/g;

/** Notes each [[fact]] in a text, and reports brackets that were meant to be one. */
export function noteFacts(text: string, written: Written, findings: Findings): void {
  if (!text.includes('[[') && !text.includes(']]')) return;
  let from = 0;
  const find = (mark: string): Written | undefined => {
    const start = written.raw.indexOf(mark, from);
    if (start >= 0) from = start + mark.length;
    return start < 0 ? undefined : partOf(written, start, mark.length);
  };

  for (const [mark, id = ''] of text.matchAll(FACT_MARK)) {
    findings.references.push({ kind: 'fact', value: id.toLowerCase(), at: find(mark)?.at ?? written.at });
  }
  from = 0;
  const hideFacts = (within: string): string => within.replace(FACT_MARK, (mark) => ' '.repeat(mark.length));
  written = { ...written, raw: hideFacts(written.raw) };
  for (const [mark] of hideFacts(text).matchAll(MALFORMED)) {
    const place = find(mark);
    const whole = /^\[+\s*([\w-]+)\s*\]+$/.exec(mark)?.[1];
    const id = whole ?? /[\w-]+/.exec(mark)?.[0] ?? 'id';
    report(findings, {
      at: place?.at ?? written.at,
      message: `"${brief(mark)}" is not a complete fact.`,
      hint: `Write one id, with no spaces, between two brackets on each side: [[${id}]]`,
      fix: whole && place && /^[a-z]/i.test(id) ? replace(place, `[[${id}]]`) : undefined,
    });
  }
}
