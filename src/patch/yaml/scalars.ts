import type { Scalar } from 'yaml';
import { lineEnd } from '../lines.ts';
import { applyPatches } from '../patch.ts';
import { difference } from './difference.ts';
import { splice, textAt } from './lines.ts';
import { FOLD, inStyle, naturalStyle, onOneLine, readBack, WRAP, type Setting } from './scalar-styles.ts';
import { isBlockStyle, type Spot } from './tree.ts';

/** So close to an unquoted text that the check takes it for words that would be dropped. */
const CLOSE_COMMENT = /^ #|^\s*#\S/;

function sourceOf(text: string, wrapped: string, setting: Setting, kept?: Scalar.Type): string {
  if (text.includes(WRAP)) return onOneLine(text);
  return (
    (kept && inStyle(kept, wrapped, setting)) ??
    inStyle(naturalStyle(wrapped, setting), wrapped, setting) ??
    onOneLine(text)
  );
}

export const newScalar = (text: string, column: number, isInBrackets: boolean): string =>
  sourceOf(text, text, { column, isInBrackets, indent: column + 2, allowsBlock: false });

export const newKey = (name: string, isInBrackets: boolean): string =>
  /^[\p{L}\p{N}][^\n]*$/u.test(name) ? newScalar(name, 0, isInBrackets) : onOneLine(name);

/** Its text, with a WRAP wherever the source breaks a line. */
function withWraps(raw: string, { style, value }: Spot, setting: Setting): string {
  const lines = raw.split('\n').slice(1);
  const wrapped = isBlockStyle(style)
    ? lines
        .map((line) => line.slice(setting.indent))
        .join('\n')
        .replace(FOLD, (_, blanks: string) => blanks || WRAP)
    : readBack(raw.replace(/(?<=\S)[ \t]*\n[ \t]*(?=\S)/g, WRAP), setting);
  return wrapped?.replaceAll(WRAP, ' ') === value ? (wrapped as string) : String(value);
}

/** Gives a scalar another text, in its own style and with its own line breaks where they can hold it. */
export function setScalar(source: string, spot: Spot, value: unknown): string {
  const [before, text] = [String(spot.value), String(value)];
  if (before === text) return source;
  const { from, column, isInBrackets, style } = spot;
  const raw = source.slice(from, spot.to);
  const wasBlock = isBlockStyle(style);
  const header = wasBlock ? textAt(raw, 0, /\S+/) : undefined;
  const after = isInBrackets ? '' : source.slice(spot.to, lineEnd(source, spot.to));
  const comment = header ? raw.slice(header.length, lineEnd(raw, 0)) : after.trim() && after;
  const to = spot.to + after.length;
  const isAboveIndented = textAt(source, to, new RegExp(`\\s*\\n {${column + 1}}`)) !== '';
  const setting: Setting = {
    column,
    isInBrackets,
    header,
    indent: /\n( +)\S/.exec(raw)?.[1]?.length ?? column + 2,
    allowsBlock: wasBlock || !(isInBrackets || isAboveIndented),
  };

  const wrappedBefore = withWraps(raw, spot, setting);
  const wrapped = applyPatches(wrappedBefore, difference(before, text));
  // A style that the old text forced is chosen afresh, so that quotes go when the need for them does.
  const wasForced = style === naturalStyle(wrappedBefore, setting);
  const guardsComment =
    typeof value === 'string' && CLOSE_COMMENT.test(comment) && (style ?? 'QUOTE_DOUBLE') === 'QUOTE_DOUBLE';
  const written = sourceOf(
    text,
    wrapped,
    setting,
    guardsComment ? 'QUOTE_DOUBLE' : wasForced ? undefined : style,
  );

  const commentAt = /^[|>]/.test(written) ? lineEnd(written, 0) : written.length;
  const isBareKey = isInBrackets && from === spot.key?.to;
  const lead = raw ? '' : isBareKey ? ': ' : ' ';
  return splice(source, from, to, lead + splice(written, commentAt, commentAt, comment));
}
