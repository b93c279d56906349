import { brief } from '../../problems.ts';
import type { Fault, Located, LocatedAs } from '../located.ts';
import { advance, findIn, placeIn, replace } from '../positions.ts';
import { meantText, needsQuotes, quoted, wholeValue } from './quoting.ts';

const BRACKETED = /^\[(?!\[[\w-]+\]\])(.*)\]$/s;
/** One item: quoted, or up to a comma that is not inside a number. */
const ITEM = /\s*((?:“[^”]*”|‘.*?’|".*?"|'.*?')(?=\s*(?:,|$))|(?:[^,]|(?<=\d),(?=\d{3}(?!\d)|\d\d,\d))+)/gs;

const splitItems = (text: string): string[] =>
  [...(BRACKETED.exec(text)?.[1] ?? text).matchAll(ITEM)].map(([, item = '']) => item.trim()).filter(Boolean);

/** Reads "ai, erp", or one item to a line, as a list. */
export function textAsList(node: LocatedAs<'text'>, ofNumbers: boolean): LocatedAs<'list'> {
  const { text } = node;
  // With no space after any comma, "100,200,300" is three numbers.
  const isTight = ofNumbers && !/,\s|,0\d/.test(text);
  const byLine = text.includes('\n') && !/,\s*\n/.test(text);
  const parts = byLine ? text.split('\n') : isTight ? text.split(',') : splitItems(text);
  const items = parts
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part): Located => ({
      kind: 'text',
      text: meantText(part),
      ...(findIn(node, part) ?? { at: node.at, raw: '' }),
    }));
  return { kind: 'list', at: node.at, raw: node.raw, items };
}

/** For a list on one line that YAML cannot read, or reads wrongly. */
export function needsQuotedItems(node: Located): Fault {
  const [{ at }, raw] = [node, wholeValue(node)];
  if (/^\[[^\]]*$/.test(raw))
    return { at, message: 'This list has no closing bracket.', hint: 'Add ] after its last item.' };
  if (raw.startsWith('- ')) {
    const hint = 'Give each item a line of its own, or write [first, second].';
    return { at, message: 'A list with hyphens starts on the line below its name.', hint };
  }
  const items = /^#[^\s,]+( +#[^\s,]+)+$/.test(raw) ? raw.split(/ +/) : splitItems(raw);
  if (items.length === 1 && !BRACKETED.test(raw)) return needsQuotes(node);
  const corrected = `[${items.map((item) => quoted(meantText(item))).join(', ')}]`;
  // Text after the bracket, a missing comma or an odd quote leaves the items themselves in doubt.
  const isDoubtful =
    /\s#\s|\n/.test(raw) ||
    /^\[[^[]*\]./.test(raw) ||
    items.some((item) => /^["'“‘]|["”]\s+["“]/.test(meantText(item)));
  return {
    at,
    message: /(^|[[,])\s*[“‘”]/.test(raw)
      ? 'Curly quotes do not work as quotes here: they would stay in the items.'
      : 'The items of this list need quotes round them.',
    hint: isDoubtful
      ? 'Put each item in straight quotes, with commas between them: ["first", "second"]'
      : `Use straight quotes: ${brief(corrected, 300)}`,
    fix: isDoubtful ? undefined : replace({ at, raw }, corrected),
  };
}

export const hasCurlyItems = (node: Located): boolean =>
  Boolean(node.bare) &&
  splitItems(node.raw).some((item) => /^[“‘”].*[”’]$/.test(item) && meantText(item) !== item);

/** [3,000+ tickets] is two items to YAML and to MDX. */
export function splitNumber({ raw, items }: LocatedAs<'list'>, ofNumbers: boolean): Fault | undefined {
  if (!raw.startsWith('[')) return undefined;
  const index = items.findIndex((left, position) => {
    const right = items[position + 1];
    if (!right || !/(?<!\d)\d{1,3}$/.test(left.raw)) return false;
    const end = advance(left.at, left.raw);
    if (right.at.line !== end.line || right.at.column !== end.column + 1) return false;
    if (!/^(\d{3}(?!\d)|\d\d,\d{3})/.test(`${right.raw},${items[position + 2]?.raw ?? ''}`)) return false;
    return !ofNumbers || right.raw.startsWith('0') || /,\s/.test(raw);
  });
  const left = items[index];
  if (!left) return undefined;
  const whole = splitItems(raw).find((item) => item.includes(`${left.raw},`)) ?? left.raw;
  return {
    at: left.at,
    message: `The comma splits the number in "${brief(whole)}" into separate items.`,
    hint: `Put the item in quotes: ${quoted(brief(whole))}. If they are separate items, put a space after the comma.`,
  };
}

/** YAML runs "-first", "• first" and an item that is indented too far into one text. */
export function runOnItem(node: Located, isList: boolean): Fault | undefined {
  const match = node.bare && (isList ? /^(?=[•–—·]|-[^\d\s])/ : /\n\s*(?=- )/).exec(node.raw);
  if (!match) return undefined;
  return {
    at: placeIn(node, match.index + match[0].length),
    message: 'This line would not be read as a list item of its own.',
    hint: 'Start each item with a hyphen and a space, directly under the hyphen above. Quote a text that only looks like a list.',
  };
}
