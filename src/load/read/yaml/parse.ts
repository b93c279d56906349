import { isScalar, parseDocument, type Document } from 'yaml';
import { FILE_START } from '../../problems.ts';
import { LIMITS, tooDeep } from '../limits.ts';
import { report, UNREADABLE, type Findings, type Located } from '../located.ts';
import { placeInFile } from '../positions.ts';
import { LimitError, locateDocument } from './locate.ts';
import { mendLines, type Draft, type YamlFault } from './mend-lines.ts';
import { setAside } from './set-aside.ts';

// The failsafe schema leaves every scalar as typed: "1.10" and "+38" are not numbers.
// Repeated keys are left for the schema's reader, which also knows that "Title" repeats "title".
const parse = (text: string): Document.Parsed =>
  parseDocument(text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false, logLevel: 'error' });

const isValid = (text: string): boolean => parse(text).errors.length === 0;

/**
 * Parses YAML that starts at line 1 of its file. A value with wrong syntax is reported and set aside,
 * so that the others are still checked.
 */
export function readYaml(typed: string, findings: Findings): Located {
  const source = typed.replace(/\n---[ \t]*\n*$/, '\n');
  const draft: Draft = { lines: source.split('\n'), standIns: new Map() };
  try {
    const deep = source.search(new RegExp(`([[{] ?|[-?] ){${LIMITS.nesting + 1}}`));
    if (deep >= 0) throw new LimitError(tooDeep(placeInFile(source, deep)));

    // Nobody can tell how many spaces a tab stood for, so the lines round it may only seem out of line.
    const hasOddIndent = /^ *[^\S \n][^\S\n]*[^\s#]/m.test(source);
    const reportUnlessEffect = (fault: YamlFault): void => {
      if (!hasOddIndent || !fault.outOfLine) report(findings, fault);
    };

    let document = parse(source);
    // With no space after any colon, the fields are valid YAML: one long text.
    if (document.errors.length > 0 || isScalar(document.contents)) {
      mendLines(draft, isValid).forEach(reportUnlessEffect);
      document = parse(draft.lines.join('\n'));
    }
    for (let tries = 0; document.errors[0] && tries < LIMITS.retries; tries++) {
      const [{ pos, code }] = document.errors;
      const at = placeInFile(draft.lines.join('\n'), pos[0]);
      if (code === 'RESOURCE_EXHAUSTION') throw new LimitError(tooDeep(at));
      const fault = setAside(draft, at, code);
      const isReported = /^ *[^\S \n]/.test(source.split('\n')[fault.at.line - 1] ?? '');
      if (!isReported) reportUnlessEffect(fault);
      document = parse(draft.lines.join('\n'));
    }
    if (document.errors.length === 0) return locateDocument(document, draft, source);
  } catch (cause) {
    if (cause instanceof LimitError) report(findings, cause.fault);
    else if (cause instanceof RangeError) report(findings, tooDeep(FILE_START));
    else throw cause;
  }
  return UNREADABLE;
}
