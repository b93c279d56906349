import type { ErrorCode } from 'yaml';
import type { Position } from '../../problems.ts';
import { indentOf, STAND_IN, type Draft, type YamlFault } from './mend-lines.ts';

const TOP_FIELD = /^([A-Za-z][\w -]*:|-)(\s|$)/;

function explain(line: string, code: ErrorCode): Omit<YamlFault, 'at'> {
  if (code === 'MULTIPLE_DOCS') {
    return { message: 'A line of three hyphens cuts this file in two.', hint: 'Delete the line.' };
  }
  if (/^\s*```/.test(line)) {
    return { message: 'This line of ``` came along with pasted text.', hint: 'Delete the line.' };
  }
  if (/^\s*([*•–—]|-\S)/.test(line)) {
    return {
      message: 'This is not how a list item starts.',
      hint: 'Start each item with a hyphen and a space, as in "- first".',
    };
  }
  if (!/^\s*- |:(\s|$)/.test(line)) {
    return {
      message: 'This line is neither a field nor a list item.',
      hint: 'Write a field as "name: value". If the line continues the one above, join the two.',
    };
  }
  return {
    message: 'This line does not line up with the lines around it.',
    hint: 'Give fields of one group, and items of one list, the same number of spaces in front.',
    outOfLine: true,
  };
}

/** Explains a syntax error that has no simple cure, and takes the top-level field round it out of the draft. */
export function setAside({ lines, standIns }: Draft, near: Position, code: ErrorCode): YamlFault {
  // The parser sometimes points at the line break before the line that it cannot read.
  const isPastText = !lines[near.line - 1]?.slice(near.column - 1).trim();
  const next = lines.findIndex((line, index) => index >= near.line && /^\s*[^\s#]/.test(line));
  const index = isPastText && next >= 0 ? next : near.line - 1;
  const line = lines[index] ?? '';
  const fault = { at: { line: index + 1, column: indentOf(line) + 1 }, ...explain(line, code) };

  const start = lines.findLastIndex((other, at) => at <= index && TOP_FIELD.test(other));
  const end = lines.findIndex((other, at) => at > index && /^[^\s#]/.test(other));
  const isLoose = start < 0 || (indentOf(line) === 0 && !/^[A-Za-z][\w -]*:(\s|$)/.test(line));
  const name = TOP_FIELD.exec(lines[start] ?? '')?.[1];
  lines.fill('', isLoose ? index : start, end < 0 ? lines.length : end);
  if (!isLoose) {
    lines[start] = `${name} ${STAND_IN}`;
    standIns.set(start + 1, { kind: 'broken', at: { line: start + 1, column: 1 }, raw: '' });
  }
  return fault;
}
