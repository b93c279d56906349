// Steps that every way of putting text into a page shares. Each gives a change that leaves the page valid.
import { isolateHistory } from '@codemirror/commands';
import {
  EditorSelection,
  type EditorState,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state';
import { insertLines, openUp, type Insertion, type Rule } from '../../../patch/blocks/insert.ts';
import { indentRest, spaceAround } from '../../../patch/blocks/lines.ts';
import { holderAt, isVerbatim } from '../../../patch/blocks/scan.ts';
import type { Range } from '../../../patch/blocks/tag.ts';
import { holdsOf, isBar, isInSample, isOnBar, outlineOf, setting } from '../page.ts';
import { marginAt, paddingOf, prefixOf } from '../prefix.ts';
import { tableAt } from '../table.ts';
import { settle } from './caret.ts';
import { erasable } from './erase.ts';
import { keepPairs } from './halves.ts';

/** Sees the page as the steps before it left it. */
export type Step = (state: EditorState) => TransactionSpec | undefined;

export function specsOf(start: EditorState, steps: Step[]): TransactionSpec[] {
  let state = start;
  return steps.flatMap((step, index) => {
    const spec = step(state);
    if (spec && index < steps.length - 1) state = state.update({ ...spec, filter: false }).state;
    return spec ? { ...spec, sequential: true } : [];
  });
}

/** A command that is one step of undo. */
export const inSteps =
  (...steps: Step[]): StateCommand =>
  ({ state, dispatch }) => {
    const whole = { annotations: isolateHistory.of('full'), scrollIntoView: true };
    dispatch(state.update(...specsOf(state, steps), whole));
    return true;
  };

export const put = (from: number, to: number, insert: string, after = ''): TransactionSpec => ({
  changes: { from, to, insert: insert + after },
  selection: { anchor: from + insert.length },
});

const placed = ({ patches, to }: Insertion): TransactionSpec => ({
  changes: patches,
  selection: { anchor: to },
});

export const erase =
  (range?: Range): Step =>
  (state) => {
    const { from, to } = range ?? state.selection.main;
    if (from === to && from === state.selection.main.head && state.selection.main.empty) return undefined;
    const parts = erasable(state, { from, to });
    const marks = state.changes(keepPairs(state, { from, to }));
    const anchor = marks.mapPos(parts[0]?.from ?? settle(state, from), 1);
    return { changes: marks.compose(state.changes(parts).map(marks)), selection: { anchor } };
  };

export const settled: Step = (state) => ({ selection: { anchor: settle(state, state.selection.main.head) } });

/** Gives the words of a one-line block lines of their own. */
export const makeRoom: Step = (state) => {
  const outline = outlineOf(state);
  const { anchor, head } = state.selection.main;
  const holder = holderAt(outline, head);
  if (!holder || !isBar(state, holder) || holdsOf(state, holder) !== 'content') return undefined;
  const changes = state.changes(openUp(outline.text, holder));
  const first = spaceAround(outline.text, holder.open.to).to;
  const map = (at: number): number =>
    changes.mapPos(at, at <= first && first < (holder.close?.from ?? 0) ? 1 : -1);
  return { changes, selection: EditorSelection.single(map(anchor), map(head)) };
};

/** Puts paragraphs after the one that holds the caret. */
export const writeLines =
  (lines: string, rule?: Rule): Step =>
  (state) =>
    placed(insertLines(outlineOf(state), state.facet(setting).rules, state.selection.main.head, lines, rule));

function writeOnBlankLine(state: EditorState, at: number, text: string): TransactionSpec {
  const line = state.doc.lineAt(at);
  const margin = marginAt(state, at);
  const { above, below } = paddingOf(state, line, line);
  return put(line.from, line.to, above + margin + indentRest(text, margin), below);
}

/** Puts text at the caret. Beside a bar, or on a blank line, it becomes a paragraph. */
export const write =
  (text: string): Step =>
  (state) => {
    const outline = outlineOf(state);
    const { head } = state.selection.main;
    const table = tableAt(state, head);
    const cell = table?.row === 1 ? undefined : table?.rows[table.row]?.cells[table.column];
    const at = cell && cell.from <= head && head <= cell.to ? head : settle(state, head);
    const line = state.doc.lineAt(at);
    if (isInSample(state, at)) return put(at, at, indentRest(text, marginAt(state, at)));

    const holder = holderAt(outline, at);
    const holds = holdsOf(state, holder);
    const oneLine = text.replace(/\s*\n\s*/g, ' ');
    if (table)
      return put(
        at,
        at,
        oneLine.replace(/\\[^]|\|/g, (sign) => (sign === '|' ? '\\|' : sign)),
      );
    const isInChip = holder && !isBar(state, holder);
    if ((holds === 'words' && !isOnBar(state, at)) || isInChip || isVerbatim(outline, at))
      return put(at, at, oneLine);
    if (holds !== 'content' || isOnBar(state, at) || line.from < outline.bodyStart)
      return text.trim()
        ? placed(insertLines(outline, state.facet(setting).rules, at, text.trim()))
        : undefined;
    if (!line.text.trim()) return writeOnBlankLine(state, at, text);
    const { indent, quote } = prefixOf(state, line);
    return put(at, at, indentRest(text, indent + quote));
  };
