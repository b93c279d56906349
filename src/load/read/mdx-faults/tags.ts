import { blocks } from '../../../blocks/index.ts';
import { brief } from '../../problems.ts';
import { likely } from '../../suggest.ts';
import type { BodyDraft } from './draft.ts';
import { blockLike, isHtml, unknownTag } from './html.ts';

export interface Tag {
  name: string;
  start: number;
  end: number;
  role: 'opens' | 'closes' | 'alone';
  /** The tag that closes this one, or that this one closes. */
  partner?: Tag;
}

const BRACES = String.raw`\{(?:"[^"\n]*"|[^{}"]|\{[^{}]*\})*\}`;
export const PROP = String.raw`\s*(?<=[\s"'}])(?:[A-Za-z_][\w:-]*(?![\w:-])(?:\s*=\s*(?:"[^"]*"|'[^']*'|${BRACES}))?|${BRACES})`;
const TAG = new RegExp(String.raw`^<(/?)([A-Za-z][\w.-]*)(?:${PROP})*\s*(/?)\s*>`);
const LOOSE_TAG = /^<(\/?)([A-Za-z]\w*)(?=[\s/>=]|$)((?:[^<>\n]|\n(?!\s*\n))*)(>?)/;

const roleOf = (closes: unknown, alone: unknown): Tag['role'] =>
  closes ? 'closes' : alone ? 'alone' : 'opens';

export function escapeAngle(draft: BodyDraft, start: number): void {
  const typed = /^<[^\s>]{0,30}>?/.exec(draft.source.slice(start, start + 33))?.[0] ?? '<';
  const hint = `Write \\< for the sign itself: \\${typed}`;
  draft.fault(start, `The < in "${typed}" is read as the start of a block.`, hint, ['<', '\\<']);
  draft.overwrite(start, '‹');
}

/** Straight quotes round every value, if that is all that the props lack. */
function requoted(props: string): string {
  return props.replace(
    /=\s*(?:"[^"”]*"|'[^']*'|[“”"]([^“”"]*)[“”"]|[‘’](.*?)[‘’](?=\s|\/?$)|(\{[^{}]*\})|([^\s"'“‘{]+?)(?=\s|\/?$))/g,
    (whole, double?: string, single?: string, braces?: string, bare?: string) => {
      if (braces) return braces.includes('"') ? whole : whole.replace(/[“”]/g, '"');
      const value = double ?? single ?? bare;
      return value === undefined ? whole : `="${value}"`;
    },
  );
}

function reportProps(draft: BodyDraft, start: number, name: string, props: string, isClosed: boolean): void {
  const from = start + name.length + 1;
  const corrected = requoted(props);
  let differs = 0;
  while (differs < props.length && props[differs] === corrected[differs]) differs++;

  if (!isClosed) {
    const hint = 'Add > after its last prop, and check that each quote is closed.';
    draft.fault(start, `The tag <${name} does not end.`, hint);
  } else if (corrected !== props && TAG.test(`<${name}${corrected}>`)) {
    const isCurly = /[“”‘’]/.test(props.slice(differs, differs + 2));
    // In title=Two words, the value may end at the space or run on.
    const isSure = isCurly || !/=[^\s"'{]+\s+[^\s=/]+(\s|\/?$)/.test(props.replace(/"[^"]*"/g, '""'));
    draft.fault(
      from + differs,
      isCurly
        ? 'Curly quotes do not work as quotes round a prop.'
        : 'The value of a prop needs quotes round it.',
      isSure ? `Write: <${name}${brief(corrected, 200)}>` : 'Write it as title="Our work".',
      isSure ? [props.slice(differs), corrected.slice(differs)] : undefined,
    );
  } else {
    const hint = `Write each as name="value", with only spaces between them. Write a " inside a value as &quot;`;
    draft.fault(start, `The props of <${name}> cannot be read.`, hint);
  }
}

/** The tag at this offset, if it is one or was meant to be. A tag with faulty props loses them in the draft. */
export function readTag(draft: BodyDraft, start: number): Tag | undefined {
  const ahead = draft.source.slice(start, start + 5000);
  const exact = TAG.exec(ahead);
  const hasCurlyList = exact && /=\s*\{[^"{}]*[“”]/.test(exact[0]);
  if (exact && !hasCurlyList) {
    return { name: exact[2] ?? '', start, end: start + exact[0].length, role: roleOf(exact[1], exact[3]) };
  }
  const [whole = '', slash = '', name = '', props = '', bracket] = LOOSE_TAG.exec(ahead) ?? [];
  const isMeant = blocks.has(name) || (props.includes('=') && Boolean(bracket)) || (slash && blockLike(name));
  if (!name || !isMeant) return undefined;

  if (isHtml(name)) draft.fault(start, unknownTag(name).message, unknownTag(name).hint);
  else reportProps(draft, start, slash + name, props, Boolean(bracket));
  const end = start + (bracket ? whole : (whole.split('\n')[0] ?? '')).length;
  const role = roleOf(slash, /\/\s*$/.test(props) || (!bracket && blocks.get(name)?.holds === 'nothing'));
  const [propsStart, ending] = [start + 1 + slash.length + name.length, role === 'alone' ? '/>' : '>'];
  draft.blankedTags.add(start);
  draft.blank(propsStart, end);
  if (end - propsStart >= ending.length) draft.overwrite(end - ending.length, ending);
  else draft.overwrite(start, '‹');
  return { name, start, end, role };
}

/** Takes a tag out of the draft. The props of an opening tag can still be checked. */
export function detach(draft: BodyDraft, tag: Tag | undefined): void {
  draft.nestingIsKnown = false;
  if (tag?.role === 'opens') draft.selfClose(tag.end - 1);
  else if (tag) draft.blank(tag.start, tag.end);
}

function reportUnclosed(draft: BodyDraft, tag: Tag): void {
  const { name, start, end } = tag;
  const typed = draft.source.slice(start, end);
  const block = blocks.get(name);
  const startsLine = /(^|\n)[ \t]*$/.test(draft.source.slice(Math.max(0, start - 80), start));
  if (/^<br\s*>$/i.test(typed)) {
    draft.fault(start, 'A line break is spelt <br /> here.', 'Write <br />, with the slash.', [
      typed,
      '<br />',
    ]);
    return draft.blank(start, end);
  }
  const isMisspeltBlock = startsLine && /^[A-Z]/.test(name) && blockLike(name);
  if (!block && !isHtml(name) && !typed.includes('=') && !isMisspeltBlock) return escapeAngle(draft, start);
  if (block?.holds === 'nothing') {
    const hint = 'It holds nothing, so end the tag with /> in place of >.';
    const fix: [string, string] = [typed, typed.replace(/\s*>$/, ' />')];
    draft.fault(start, `<${name}> is not closed.`, hint, draft.blankedTags.has(start) ? undefined : fix);
    return draft.selfClose(end - 1);
  }
  if (block) {
    const message = `<${name}> opens on line ${draft.lineOf(start)} and is never closed.`;
    draft.fault(start, message, `Add </${name}> where it should end.`);
  }
  // Any other name is reported from the tree, as an unknown block.
  detach(draft, tag);
}

/** Pairs the tags, and reports each that is left over. */
export function pairTags(draft: BodyDraft, tags: Tag[]): void {
  const open: Tag[] = [];
  for (const tag of tags) {
    if (tag.role === 'opens') open.push(tag);
    if (tag.role !== 'closes') continue;
    const depth = open.findLastIndex(({ name }) => name === tag.name);
    const [opener, ...inner] = depth < 0 ? [] : open.splice(depth);
    inner.forEach((unclosed) => reportUnclosed(draft, unclosed));
    if (opener) {
      [opener.partner, tag.partner] = [tag, opener];
      continue;
    }
    const last = open.at(-1);
    const misspelt = last && likely(tag.name, [last.name]) ? open.pop() : undefined;
    if (misspelt && blocks.has(misspelt.name)) {
      const message = `</${tag.name}> does not match <${misspelt.name}> on line ${draft.lineOf(misspelt.start)}.`;
      draft.fault(tag.start, message, `Did you mean </${misspelt.name}>?`);
    } else if (!misspelt) {
      const hint = `Delete it, or add the opening <${tag.name}> above. A tag that ends in /> needs no closing tag.`;
      draft.fault(tag.start, `</${tag.name}> closes a block that is not open.`, hint);
    }
    detach(draft, misspelt);
    detach(draft, tag);
  }
  open.forEach((unclosed) => reportUnclosed(draft, unclosed));
}
