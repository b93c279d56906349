import { slug } from 'github-slugger';
import { brief } from '../../problems.ts';
import { BLOCK_TAG } from '../markdown/block-marks.ts';
import { nodesOf } from '../mdx.ts';
import { parsePlain } from '../parsers.ts';
import type { BodyDraft } from './draft.ts';
import { blockLike } from './html.ts';
import { escapeAngle, pairTags, readTag, type Tag } from './tags.ts';

const MARKS = /\\[^\n]|\]\(<[^<>\n]*>|^ *\[[^\]\n]+\]: *<[^<>\n]*>|<(?!\s)|\{|^(?:import|export) /gm;
const COMMENT = /^\{\s*(\/\*[^]*?\*\/\s*)+?\}/;
const AUTOLINK = /^<((?:https?:\/\/|mailto:|tel:|www\.)[^\s<>]+|[\w.+-]+@[\w-]+\.[\w.-]+)>/i;
const REAL_CODE =
  /^(import +(['"{*]|(type )?[\w$]+ *(, *[{*]| from +['"]))|export +((const|let|var|default|function|async|class) |[{*]))/;

/** Each handler gives the number of characters that it has dealt with. */
type Handler = (draft: BodyDraft, start: number, ahead: string) => number;

const htmlComment: Handler = (draft, start, ahead) => {
  const [typed, words = ''] = /^<!--([^]*?)-->/.exec(ahead) ?? [];
  if (!typed) {
    draft.fault(start, 'This comment never ends.', 'Write a comment as {/* your note */}');
    draft.overwrite(start, '‹');
    return 1;
  }
  const corrected = `{/*${words.replaceAll('*/', '* /')}*/}`;
  // Only a comment with lines of its own may hold a blank line.
  const hasOwnLines =
    /(^|\n) *$/.test(draft.source.slice(0, start)) && /^ *(\n|$)/.test(ahead.slice(typed.length));
  const fix: [string, string] = [typed, hasOwnLines ? corrected : corrected.replace(/\n\s*\n/g, '\n')];
  draft.fault(start, 'A comment is not spelt <!-- --> here.', `Write: {/*${brief(words)}*/}`, fix);
  draft.blank(start, start + typed.length);
  return typed.length;
};

const autolink: Handler = (draft, start, ahead) => {
  const [typed = '', address = ''] = AUTOLINK.exec(ahead) ?? [];
  const scheme = /^\w+:/.test(address) ? '' : address.includes('@') ? 'mailto:' : 'https://';
  const words = address.replace(/[[\]{*_~`\\]/g, '\\$&');
  const corrected = `[${words}](${scheme}${address.replace(/[()\\]/g, '\\$&')})`;
  const message = 'An address between < and > is read as a block.';
  draft.fault(start, message, `Write: ${corrected}`, [typed, corrected]);
  draft.blank(start, start + typed.length, 'x');
  return typed.length;
};

const curlyBracket: Handler = (draft, start, ahead) => {
  const comment = COMMENT.exec(ahead)?.[0];
  if (comment) return comment.length;
  const typed = /^\{+[^{}<\n]{0,200}\}+/.exec(ahead)?.[0] ?? '{';
  const line = draft.source.slice(draft.source.lastIndexOf('\n', start) + 1, start);
  const heading = /^\{#[\w-]+\}$/.test(typed) && /^\s*#+ (.*)/.exec(line)?.[1]?.trim();

  if (heading) {
    const section = `<Section id="${typed.slice(2, -1)}" title="${heading}">`;
    const hint = `Remove it and link to #${slug(heading)}, or choose the id with ${section}.`;
    draft.fault(start, `A heading takes its id from its words, not from ${typed}.`, hint);
  } else if (/^\{\s*\/\*/.test(ahead)) {
    draft.fault(start, 'This comment never ends.', 'End it with */}');
  } else if (/^\{(["'`]).*\1\}$/.test(typed)) {
    const hint = 'Write the text itself, without the brackets and quotes.';
    draft.fault(start, `${brief(typed)} is code, and content cannot hold code.`, hint);
  } else {
    const corrected = typed.replaceAll('{', '\\{');
    const hint = `Write \\{ for the bracket itself: ${brief(corrected)} (A fact is written [[id]].)`;
    draft.fault(start, `The { in "${brief(typed)}" is read as the start of code.`, hint, [typed, corrected]);
  }
  draft.overwrite(start, typed.replaceAll('{', '('));
  return typed.length;
};

const importOrExport: Handler = (draft, start, ahead) => {
  const startsParagraph = /(^|\n\s*\n|>\s*\n|(^|\n)#.*\n)$/.test(
    draft.source.slice(Math.max(0, start - 200), start),
  );
  const word = ahead.slice(0, 'import'.length);
  if (!startsParagraph) return word.length;
  if (REAL_CODE.test(ahead)) {
    const length = ahead.search(/\n\s*\n|$/);
    const hint = 'Delete this. Every block works with no import, and figures come from [[facts]].';
    draft.fault(start, `Content cannot ${word} code.`, hint);
    draft.blank(start, start + length);
    return length;
  }
  const capitalised = word.charAt(0).toUpperCase() + word.slice(1);
  const hint = `Capitalise it ("${capitalised}") or reword it.`;
  draft.fault(start, `A paragraph that starts with "${word}" is read as code.`, hint);
  draft.overwrite(start, capitalised);
  return word.length;
};

/** 1 at each offset that is in a code sample. */
function codeIn(source: string): Uint8Array {
  const inCode = new Uint8Array(source.length);
  for (const { type, position } of nodesOf(parsePlain(source)))
    if (type === 'code' || type === 'inlineCode')
      inCode.fill(1, position?.start.offset, position?.end.offset);
  return inCode;
}

/**
 * The MDX parser stops at its first fault and speaks to programmers. This finds the usual slips
 * all at once, outside code samples, and takes them out of the draft. Gives the tags that it saw.
 */
export function scanBody(draft: BodyDraft): Tag[] {
  const { source } = draft;
  const inCode = codeIn(source);

  const tags: Tag[] = [];
  const tag: Handler = (_, start) => {
    const found = readTag(draft, start);
    if (!found) {
      escapeAngle(draft, start);
      return 1;
    }
    tags.push(found);
    // A script or style sheet is refused as a whole, not bracket by bracket.
    const isCode = found.role === 'opens' && /^(script|style)$/i.test(found.name);
    const end = Math.max(found.end, isCode ? source.indexOf(`</${found.name}>`, found.end) : 0);
    draft.blank(found.end, end, 'x');
    return end - start;
  };
  function handlerFor(mark: string, ahead: string): Handler | undefined {
    if (mark === '<') return ahead.startsWith('<!--') ? htmlComment : AUTOLINK.test(ahead) ? autolink : tag;
    return mark === '{' ? curlyBracket : /^(im|ex)port/.test(mark) ? importOrExport : undefined;
  }

  let next = 0;
  for (const { 0: mark, index } of source.matchAll(MARKS)) {
    if (index < next || inCode[index]) continue;
    const ahead = source.slice(index);
    next = index + (handlerFor(mark, ahead)?.(draft, index, ahead) ?? 0);
  }
  pairTags(draft, tags);
  return tags;
}

const BLOCK_MARKS = new RegExp(
  String.raw`\\[^\n]|<!--[^]*?-->|\{\s*/\*[^]*?\*/\s*\}|(?<note>\{\s*/\*)|(?<tag>${BLOCK_TAG})|</(?<closes>[A-Z]\w+)>`,
  'g',
);

/** Only a block or a comment can keep a .md page from parsing. Reports their faults, and gives the tags. */
export function scanBlocks(draft: BodyDraft): Tag[] {
  const inCode = codeIn(draft.source);
  const prose = draft.source.replace(/[<{]/g, (sign, index: number) => (inCode[index] ? ' ' : sign));
  const tags: Tag[] = [];
  for (const { index, groups: { note, tag, closes } = {} } of prose.matchAll(BLOCK_MARKS)) {
    if (index < (tags.at(-1)?.end ?? 0)) continue;
    if (note) {
      draft.fault(index, 'This comment never ends.', 'End it with */}');
      draft.overwrite(index, '(');
    }
    const found = (tag || (closes && blockLike(closes))) && readTag(draft, index);
    if (found) tags.push(found);
  }
  pairTags(draft, tags);
  return tags;
}
