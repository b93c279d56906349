import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, GlyphRun } from 'fontkit';

export interface TextStyle {
  face: keyof typeof FACES;
  size: number;
  /** Line height, as a multiple of the size. */
  leading: number;
  colour: string;
}

/** Letters that one font file can set. */
export interface Run {
  text: string;
  file: string;
  shaped: GlyphRun;
  /** As a multiple of the size. */
  width: number;
}

const load = createRequire(import.meta.url);
// fontkit reads tables from its own folder, so it cannot be part of the check's bundle.
const { create } = load('fontkit') as typeof import('fontkit');
const fileOf = (family: string, subset: string, weight: number): string =>
  load.resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`);

/** The rupee sign and most accents are in the second file, and Marathi is in the third. */
const anek = (weight: number): string[] => [
  fileOf('anek-latin', 'latin', weight),
  fileOf('anek-latin', 'latin-ext', weight),
  fileOf('anek-devanagari', 'devanagari', weight),
  fileOf('anek-latin', 'vietnamese', weight),
];

const FACES = {
  regular: anek(400),
  bold: anek(600),
  mono: [fileOf('martian-mono', 'latin', 500), fileOf('martian-mono', 'latin-ext', 500), ...anek(500)],
};

const fonts = new Map<string, Font>();
const words = new Map<string, Run[]>();

export function fontIn(file: string): Font {
  const font = fonts.get(file) ?? (create(readFileSync(file)) as Font);
  fonts.set(file, font);
  return font;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const lettersOf = (text: string): string[] => [...graphemes.segment(text)].map(({ segment }) => segment);

const fileFor = (letter: string, face: TextStyle['face']): string | undefined =>
  FACES[face].find((file) =>
    [...letter].every((sign) => fontIn(file).hasGlyphForCodePoint(sign.codePointAt(0) ?? 0)),
  );

/** A letter that no font has, such as an emoji, is left out instead of drawn as a box. */
function runsOf(word: string, face: TextStyle['face']): Run[] {
  const known = words.get(`${face} ${word}`);
  if (known) return known;
  const pieces: Pick<Run, 'text' | 'file'>[] = [];
  for (const letter of lettersOf(word)) {
    const file = fileFor(letter, face);
    const last = pieces.at(-1);
    if (last && last.file === file) last.text += letter;
    else if (file) pieces.push({ text: letter, file });
  }
  const runs = pieces.map(({ text, file }): Run => {
    const shaped = fontIn(file).layout(text);
    return { text, file, shaped, width: shaped.advanceWidth / fontIn(file).unitsPerEm };
  });
  words.set(`${face} ${word}`, runs);
  return runs;
}

/** False for a script that the fonts do not cover. */
export const canSet = (text: string): boolean =>
  (text.normalize().match(/\p{L}/gu) ?? []).every((letter) => fileFor(letter, 'regular'));

/** False too for a title of only emoji, which would leave a card blank. */
export const canSetTitle = (title: string): boolean => /[\p{L}\p{N}]|^[ -~]+$/u.test(title) && canSet(title);

export const widthOf = (runs: Run[], { size }: TextStyle): number =>
  runs.reduce((sum, run) => sum + run.width * size, 0);

/** Breaks text into lines at its spaces, and inside a word only if the word is wider than a line. */
export function typeset(text: string, style: TextStyle, width: number): Run[][] {
  const lines: Run[][] = [];
  function add(runs: Run[], separator: Run[]): void {
    const line = lines.at(-1);
    if (runs.length === 0) return;
    if (line && widthOf([...line, ...separator, ...runs], style) <= width) line.push(...separator, ...runs);
    else lines.push([...runs]);
  }
  const space = runsOf(' ', style.face);
  for (const word of text.normalize().split(/\s+/)) {
    const runs = runsOf(word, style.face);
    if (widthOf(runs, style) <= width) add(runs, space);
    else lettersOf(word).forEach((letter, index) => add(runsOf(letter, style.face), index ? [] : space));
  }
  return lines;
}

/** The same number of lines, made as even as they can be, so that a heading does not end on one word. */
export function balance(text: string, style: TextStyle, width: number): Run[][] {
  const lines = typeset(text, style, width);
  const longestWord = Math.max(...text.split(/\s+/).map((word) => widthOf(runsOf(word, style.face), style)));
  const narrower = width * 0.94;
  const isBetter =
    lines.length > 1 && narrower > longestWord && typeset(text, style, narrower).length === lines.length;
  return isBetter ? balance(text, style, narrower) : lines;
}
