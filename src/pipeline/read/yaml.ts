import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Node } from 'yaml';
import { error, type Position } from '../problems.ts';
import type { Findings, Located } from './located.ts';

/** Parses YAML that starts at line 1 of its file. Gives nothing when the syntax is wrong. */
export function readYaml(source: string, findings: Findings): Located | undefined {
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every scalar as typed: "1.10" and "+38" are not numbers.
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const positionOf = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };

  for (const { pos, message } of document.errors) {
    findings.problems.push(
      error(findings.file, positionOf(pos[0]), message, 'Check the indentation and quotes.'),
    );
  }
  if (document.errors.length > 0) return undefined;

  function locate(node: unknown): Located {
    const at = positionOf((node as Node | null)?.range?.[0]);
    if (isSeq(node)) return { kind: 'list', at, items: node.items.map(locate) };
    if (isMap(node)) {
      const entries = node.items.map(({ key, value }) => ({
        key: String(key),
        at: locate(key).at,
        value: locate(value),
      }));
      return { kind: 'map', at, entries };
    }
    const text = isScalar(node) ? String(node.value ?? '').trim() : '';
    return text ? { kind: 'text', at, text } : { kind: 'empty', at };
  }
  return locate(document.contents);
}
