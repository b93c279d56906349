import type { EditorState, StateCommand, TransactionSpec } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import { isVerbatim } from '../../../patch/blocks/scan.ts';
import type { Range } from '../../../patch/blocks/tag.ts';
import type { Patch } from '../../../patch/patch.ts';
import { isOnBar, nodeAt, nodesAt, outlineOf } from '../page.ts';
import { settle } from '../typing/caret.ts';
import { erasable } from '../typing/erase.ts';
import { inSteps, put, write } from '../typing/write.ts';
import { tableAt } from '../table.ts';

/** By the name of its node. */
export const EMPHASES = { StrongEmphasis: '**', Emphasis: '_', Strikethrough: '~~', InlineCode: '`' };
export type Emphasis = keyof typeof EMPHASES;

export const wordsOf = (node: SyntaxNode): Range => ({
  from: node.firstChild?.to ?? node.from,
  to: node.lastChild?.from ?? node.to,
});

export function emphasisAt(state: EditorState, name: Emphasis): SyntaxNode | undefined {
  const { from, to, empty } = state.selection.main;
  return nodesAt(state, from, empty ? 0 : 1).find((node) => node.name === name && node.to >= to);
}

/** Marks stand close against words, or they do not count. */
function wrap(state: EditorState, range: Range, usual: string): Patch[] {
  const typed = range.from < range.to ? state.sliceDoc(range.from, range.to) : '';
  const from = range.from + typed.search(/\S/);
  const to = from + typed.trim().length;
  if (!typed.trim()) return [];
  const isInWord = /[\p{L}\p{M}\p{N}]/u.test(state.sliceDoc(from - 1, from) + state.sliceDoc(to, to + 1));
  const insert = usual === '_' && isInWord ? '*' : usual;
  return [from, to].map((at) => ({ from: at, to: at, insert }));
}

const unwrap = (node: SyntaxNode): Patch[] => [
  { from: node.from, to: wordsOf(node).from, insert: '' },
  { from: wordsOf(node).to, to: node.to, insert: '' },
];

/** The selected words of each line and cell, without the marks and tags round them. */
export function selectedWords(state: EditorState): Range[] {
  const { from, to } = state.selection.main;
  const runs: Range[] = [];
  for (let at = from; at < to; at = state.doc.lineAt(at).to + 1) {
    const line = state.doc.lineAt(at);
    const table = tableAt(state, at);
    const cells = table && (table.row === 1 ? [] : table.rows[table.row]?.cells.map(({ words }) => words));
    if (isOnBar(state, line.to) || isVerbatim(outlineOf(state), line.from)) continue;
    for (const words of cells ?? [{ from: settle(state, line.from), to: settle(state, line.to) }])
      if (words.from < to && words.to > from)
        runs.push(...erasable(state, { from: Math.max(from, words.from), to: Math.min(to, words.to) }));
  }
  return runs;
}

function emphasise(state: EditorState, run: Range, name: Emphasis): Patch[] {
  // Words that have it already are taken in, since one pair of marks cannot hold or cross another of its kind.
  const held = new Map<number, SyntaxNode>();
  for (const { index } of state.sliceDoc(run.from, run.to).matchAll(/[*_~`]+|^|$/g)) {
    const node = nodeAt(state, run.from + index, name);
    if (node) held.set(node.from, node);
  }
  const nodes = [...held.values()];
  const from = Math.min(run.from, ...nodes.map((node) => node.from));
  const to = Math.max(run.to, ...nodes.map((node) => node.to));
  return [...nodes.flatMap(unwrap), ...wrap(state, { from, to }, EMPHASES[name])];
}

function keepingWords(state: EditorState, patches: Patch[]): TransactionSpec {
  const changes = state.changes(patches);
  const { from, to, empty } = state.selection.main;
  const anchor = changes.mapPos(from, 1);
  return { changes, selection: { anchor, head: empty ? anchor : Math.max(anchor, changes.mapPos(to, -1)) } };
}

export const toggleEmphasis = (name: Emphasis): StateCommand =>
  inSteps((state) => {
    const mark = EMPHASES[name];
    const { from, to, empty } = state.selection.main;
    const node = emphasisAt(state, name);
    const before = state.sliceDoc(state.doc.lineAt(from).from, from);
    if (empty && state.sliceDoc(from, from + mark.length) === mark && before.includes(mark)) {
      if (before.endsWith(mark)) return put(from - mark.length, from + mark.length, '');
      // At the end of its words, the key turns it off for what is typed next.
      const words = before.trimEnd();
      if (node || words !== before)
        return put(
          from - before.length + words.length,
          from + mark.length,
          mark + before.slice(words.length),
        );
    }
    if (node) {
      const words = wordsOf(node);
      const rest = empty
        ? []
        : [
            { from: words.from, to: from },
            { from: to, to: words.to },
          ];
      return keepingWords(state, [...unwrap(node), ...rest.flatMap((range) => wrap(state, range, mark))]);
    }
    if (!empty)
      return keepingWords(
        state,
        selectedWords(state).flatMap((run) => emphasise(state, run, name)),
      );
    const word = state.wordAt(from);
    if (word && word.from < from && from < word.to) return keepingWords(state, wrap(state, word, mark));
    const pair = write(mark + mark)(state);
    const end = (pair?.selection as { anchor: number }).anchor;
    return { ...pair, selection: { anchor: end - mark.length } };
  });
