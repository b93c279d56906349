import { brief, type Position } from '../../problems.ts';
import { notAllowed } from '../fields/keys.ts';
import { report, warn, type Fault, type Findings } from '../located.ts';
import { adviceOn, blockLike, unknownTag } from '../mdx-faults/html.ts';
import { placeIn, type Written } from '../positions.ts';
import { ALLOWED, UNSAFE } from './html-tags.ts';
import type { Attributes } from './nodes.ts';

export interface OpenTag {
  /** In small letters. */
  name: string;
  attributes: Attributes;
  /** The whole tag. */
  typed: string;
  at: Position;
  /** True when it has a closing tag, or lines of its own. */
  isDeliberate: boolean;
}

/** The site decides these for itself, so nothing is lost with them. */
const NEEDLESS = /^(id|hidden|target|rel|loading|decoding|scope|datetime|(data|aria)-.*)$/;
const HANDLER = /^on[a-z]{3,}$/;
const UNREAD = /(?<!\\)<(?:!--|([a-z]+\d?)[\s/][^<>]*=)/gi;

const unsafeTag = (name: string, at: Position): Fault => ({
  at,
  message: `The HTML tag <${name}> is not allowed in content.`,
  hint: `${adviceOn(name) ?? 'Remove it.'} To show the tag itself, put it between \`backticks\`.`,
});

/** Reports what is wrong with a tag, and says what becomes of it. */
export function judgeTag(tag: OpenTag, findings: Findings): 'kept' | 'text' | 'dropped' {
  const { name, attributes, typed, at } = tag;
  const typedName = typed.slice(1, name.length + 1);
  const rule = ALLOWED.get(name);
  const given = Object.keys(attributes);

  if (UNSAFE.has(name)) {
    report(findings, unsafeTag(name, at));
    return 'dropped';
  }
  const unsafe = given.find((key) => (key === 'style' || HANDLER.test(key)) && (rule || attributes[key]));
  if (unsafe) report(findings, { at, ...notAllowed(brief(unsafe)) });

  // <Table> is HTML, but <Table rows="2" /> was meant as a block, and so was <Calout>.
  const isComponent = /^[A-Z].*[a-z]/.test(typedName) && /=|\/>$/.test(typed);
  if (!rule && (isComponent || (tag.isDeliberate && blockLike(typedName)))) {
    report(findings, { at, ...unknownTag(typedName) });
    return 'text';
  }
  if (!rule) {
    const message = `<${brief(typedName)}> is not a tag that the site knows, so it shows as typed.`;
    warn(findings, {
      at,
      message,
      hint: 'If that is meant, write \\< for the sign, or put it between `backticks`.',
    });
    return 'text';
  }
  if ('hidden' in attributes) {
    const hint = 'Remove "hidden" to show it, or write a note as <!-- your note -->.';
    warn(findings, { at, message: `This <${name}> is hidden, so it is left out.`, hint });
    return 'dropped';
  }
  const lost = given.filter((key) => key !== unsafe && !rule.keeps.includes(key) && !NEEDLESS.test(key));
  if (lost.length > 0) {
    const message = `The <${name}> shows without its ${brief(lost.map((key) => `"${key}"`).join(', '))}.`;
    warn(findings, { at, message, hint: 'The site sets the sizes and the look. Remove what is left out.' });
  }
  return 'kept';
}

/** Markdown leaves a comment or tag as text when it is not well formed. `shown` is that text as the page has it. */
export function checkUnreadHtml(written: Written, shown: string, findings: Findings): void {
  for (const { 0: start, 1: typedName, index } of written.raw.matchAll(UNREAD)) {
    const name = typedName?.toLowerCase();
    const at = placeIn(written, index);
    if (!shown.includes(start.slice(0, 4))) continue;
    if (!name) {
      const message = 'This comment does not end within its paragraph, so it would be published.';
      report(findings, { at, message, hint: 'End it with -->, or start it on a line of its own.' });
    } else if (UNSAFE.has(name)) report(findings, unsafeTag(name, at));
    else if (ALLOWED.has(name)) {
      const hint = 'Put straight quotes round each value, and end it with >. For a < sign, write \\<.';
      warn(findings, { at, message: `This <${name}> cannot be read as a tag, so it shows as typed.`, hint });
    }
  }
}
