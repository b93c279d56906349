import { syntaxTree } from '@codemirror/language';
import { Facet, type EditorState, type Text } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import type { BlockDescription } from '../../model/editor/files.ts';
import { hasOwnLines } from '../../patch/blocks/lines.ts';
import { blockAt, scanPage, type Block, type Outline } from '../../patch/blocks/scan.ts';

/** A dialog that the text asks for. `at` is where its block or picture starts. */
export type Request =
  | { type: 'link' | 'fact' | 'picture' | 'gallery' }
  | { type: 'props'; at: number; reveal?: { offset: number } }
  | { type: 'child'; at: number }
  | { type: 'alt'; at?: number; notes?: string[] };

/** What the text needs to know of the site. */
export interface Setting {
  rules: ReadonlyMap<string, BlockDescription>;
  facts: ReadonlyMap<string, string>;
  isMdx: boolean;
  /** For a picture as the page names it. None for one that is not the site's own. */
  pictureUrl(path: string): string | undefined;
  ask(request: Request): void;
}

export const setting = Facet.define<Setting, Setting>({ combine: ([first]) => first as Setting });

const outlines = new WeakMap<Text, Outline>();

export function outlineOf(state: EditorState): Outline {
  const { rules } = state.facet(setting);
  const outline = outlines.get(state.doc) ?? scanPage(state.doc.toString(), (name) => rules.has(name));
  outlines.set(state.doc, outline);
  return outline;
}

export const blockFrom = (state: EditorState, at: number): Block | undefined =>
  outlineOf(state).all.find(({ from }) => from === at);

export const holdsOf = (state: EditorState, block?: Block): string | readonly string[] =>
  (block && state.facet(setting).rules.get(block.name)?.holds) ?? 'content';

/** A block with lines of its own shows as a bar. One that is, or stands for, part of a sentence shows as a chip. */
export function isBar(state: EditorState, block: Block): boolean {
  const rule = state.facet(setting).rules.get(block.name);
  return hasOwnLines(outlineOf(state).text, block) && !(rule?.size === 'inline' && rule.holds === 'nothing');
}

/** Whether an offset is on a line that holds only a bar's tag, where no words may go. */
export function isOnBar(state: EditorState, at: number): boolean {
  const outline = outlineOf(state);
  const block = blockAt(outline, at);
  const tag = [block?.open, block?.close].find((each) => each && each.from <= at && at <= each.to);
  return Boolean(block && tag && isBar(state, block) && hasOwnLines(outline.text, tag));
}

/** Whether an offset is in fenced code or a comment, which may hold lines of anything. */
export function isInSample(state: EditorState, at: number): boolean {
  const { text, verbatim } = outlineOf(state);
  return verbatim.some(
    ({ from, to }) => from < at && at < to && !/^``?[^`]/.test(text.slice(from, from + 3)),
  );
}

/** The nodes of Markdown round an offset, innermost first. */
export function nodesAt(state: EditorState, at: number, side: -1 | 0 | 1 = 0): SyntaxNode[] {
  const nodes = [];
  for (let node: SyntaxNode | null = syntaxTree(state).resolveInner(at, side); node; node = node.parent)
    nodes.push(node);
  return nodes;
}

/** The innermost node of this name that an offset is in or beside. */
export const nodeAt = (state: EditorState, at: number, name: string): SyntaxNode | undefined =>
  [...nodesAt(state, at, -1), ...nodesAt(state, at, 1)].find((node) => node.name === name);

/** CallToAction reads as "Call to action". */
export const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
