import { brief, FILE_START } from '../problems.ts';
import { isRecord } from '../../common/values.ts';
import { warn, type Findings, type Located } from './located.ts';

const restore = (nothing: string): string =>
  `Restore it from the history of the repository. If it is meant to be empty, write ${nothing} there.`;

/** A data file, or one of its lists, that has lost its contents is still valid, and empties a part of the site. */
export function checkEmptied(typed: Located, value: unknown, findings: Findings): void {
  if (typed.kind === 'empty') {
    const message = 'This file is empty, so the site shows nothing from it.';
    warn(findings, { at: FILE_START, message, hint: restore(Array.isArray(value) ? '[]' : '{}') });
  }
  if (typed.kind !== 'map' || !isRecord(value)) return;
  for (const { key, at, value: list } of typed.entries) {
    if (list.kind !== 'empty' || !Array.isArray(value[key]) || value[key].length > 0) continue;
    const message = `The list "${brief(key)}" is empty, so the site shows nothing from it.`;
    warn(findings, { at, message, hint: restore('[]') });
  }
}
