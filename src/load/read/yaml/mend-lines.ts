import { brief } from '../../problems.ts';
import type { Fault, Located } from '../located.ts';
import { replace } from '../positions.ts';

/** YAML being mended in memory. Lines keep their numbers, and what is not mended keeps its column. */
export interface Draft {
  lines: string[];
  /** By line number, what the STAND_IN on that line stands for. */
  standIns: Map<number, Located>;
}

export interface YamlFault extends Fault {
  /** The line has too many or too few spaces in front. */
  outOfLine?: boolean;
}

export const STAND_IN = '\uE000';

const LINE = /^( *(?:- +)*)((?:[\p{L}\p{N}][\p{L}\p{N}_ -]*|"[^"]*" *|<<):(?: +|$))?(.*)$/su;
const NO_SPACE = /^( *(?:- +)?)([A-Za-z][\w-]*):(?!\/\/)([^\S \t]*)(\S.*)$/s;
const STARTS_ENTRY = /^\s*(- |[A-Za-z][\w-]*:)/;

export const indentOf = (line: string): number => line.search(/[^ ]|$/);
const isBlank = (line: string): boolean => /^\s*(#|$)/.test(line);

export function missingSpace(line: string, number: number, column = 1): Fault | undefined {
  const [, lead = '', key, wrongSpace = '', value = ''] = NO_SPACE.exec(line) ?? [];
  if (!key) return undefined;
  const at = { line: number, column: column + lead.length + key.length + 1 };
  return {
    at,
    message: wrongSpace
      ? `The space after "${key}:" is a no-break space, which comes with pasted text.`
      : `A space is missing after "${key}:".`,
    hint: `Write: ${key}: ${brief(value)}`,
    fix: replace({ at, raw: wrongSpace }, ' '),
  };
}

function mendIndentation(lines: string[]): Fault[] {
  return lines.flatMap((line, index) => {
    const indent = /^\s*/.exec(line)?.[0] ?? '';
    const column = indent.search(/[^ ]/) + 1;
    if (column === 0 || isBlank(line)) return [];
    lines[index] = ' '.repeat(indent.length) + line.slice(indent.length);
    const sign = indent.includes('\t') ? 'a tab' : 'a no-break space, which comes with pasted text';
    const hint = 'Use spaces instead: two ordinary spaces for each level.';
    return [{ at: { line: index + 1, column }, message: `This line is indented with ${sign}.`, hint }];
  });
}

/** The lines below `index` that belong to the value which starts there. */
function continuation(lines: string[], index: number, column: number, value: string): string[] {
  let end = index + 1;
  const isBracketed = /^(&\S+ +)?[[{]/.test(value);
  const belongs = (line: string): boolean =>
    !line.trim() || indentOf(line) > column || (isBracketed && /^ *[\]}]/.test(line));
  while (end < lines.length && belongs(lines[end] ?? '')) end++;
  while (end > index + 1 && !lines[end - 1]?.trim()) end--;
  return lines.slice(index + 1, end);
}

/** Finds the slips that can be told from one line, and takes them out of the draft. */
export function mendLines({ lines, standIns }: Draft, isValid: (yaml: string) => boolean): YamlFault[] {
  const faults: YamlFault[] = mendIndentation(lines);

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (isBlank(line)) continue;
    const [, lead = '', key = '', value = ''] = LINE.exec(line) ?? [];
    const at = { line: index + 1, column: lead.length + key.length + 1 };

    // "- ratio:high" is a fair list item, unless more fields follow under it.
    const isField = !lead.includes('-') || indentOf(lines[index + 1] ?? '') === lead.length;
    const unspaced = !key && isField ? missingSpace(line, at.line) : undefined;
    if (unspaced) {
      faults.push(unspaced);
      lines[index] = `${line.slice(0, unspaced.at.column - 1)} ${STAND_IN}`;
      standIns.set(at.line, { kind: 'broken', at: unspaced.at, raw: line.slice(unspaced.at.column - 1) });
      continue;
    }
    if ((!key && !lead.includes('-')) || /^(&\S+)?\s*(#.*)?$/.test(value)) continue;

    const column = key ? lead.length : lead.lastIndexOf('-');
    const rest = continuation(lines, index, column, value);
    const readsAsValue = (text: string): boolean => isValid(`${' '.repeat(column)}key: ${text}`);
    if (readsAsValue([value, ...rest].join('\n'))) {
      index += rest.length;
      continue;
    }
    const stray = rest.findIndex((next) => STARTS_ENTRY.test(next));
    if (stray >= 0 && readsAsValue(value)) {
      faults.push({
        at: { line: at.line + stray + 1, column: indentOf(rest[stray] ?? '') + 1 },
        message: `This line is indented under line ${at.line}, which already has its value.`,
        hint: 'Line it up with the lines beside it. If it continues the text above, put quotes round that whole text.',
        outOfLine: true,
      });
      const excess = indentOf(rest[stray] ?? '') - column;
      rest.forEach(
        (next, below) => (lines[index + 1 + below] = next.slice(Math.min(excess, indentOf(next)))),
      );
      continue;
    }
    const wrapped = stray < 0 ? rest : [];
    lines[index] = lead + key + STAND_IN;
    lines.fill('', index + 1, index + 1 + wrapped.length);
    const raw = [value, ...wrapped].join('\n').trimEnd();
    standIns.set(at.line, { kind: 'unquoted', bare: true, at, raw });
  }
  return faults;
}
