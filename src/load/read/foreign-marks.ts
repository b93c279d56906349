// Other tools have marks of their own, which are plain text to Markdown and would be published as stray signs.
import type { Nodes, Root } from 'mdast';
import { brief, isError, type Problem } from '../problems.ts';
import { report, warn, type Findings } from './located.ts';
import type { BodyDraft } from './mdx-faults/draft.ts';
import { markupIn } from './markup.ts';
import { isBlockNode, isExpression, nodesOf } from './mdx.ts';
import { replace } from './positions.ts';

interface Mark {
  pattern: RegExp;
  /** Follows the quoted mark. */
  message: string;
  hint: string;
  /** Its signs raise other messages, which would name the wrong cause. It is as grave as they are. */
  misleads?: true;
  /** It stands for something that the page would lack. */
  isRefused?: true;
  /** For --fix, when the page loses nothing by it. */
  corrected?: string;
}

const CALLOUT = 'Write <Callout title="Note">The words.</Callout>';
const BY_HAND =
  'Write what it stands for: a link as [the words](https://…), a picture as ![what it shows](./file.png).';

/** Each pattern looks behind only once it has met its sign, or a long line would take minutes. */
const MARKS: Mark[] = [
  {
    pattern: /!\[\[(?!\s*[\w-]+\s*\]\])[^[\]\n]+\]\]/g,
    message: "is Obsidian's way to embed a file, which the site cannot read.",
    hint: 'Put a picture beside this file, and write ![what it shows](<./its name.png>). For a note, paste its text.',
    misleads: true,
  },
  {
    pattern: /(?<![!\w\]])\[\[[^[\]\n|#]*[|#][^[\]\n]+\]\]/g,
    message: 'is a link of a wiki or of Obsidian, which the site cannot follow.',
    hint: 'Write it as [the words](/address).',
    misleads: true,
  },
  {
    pattern: /(?<!\\)\{\{[<%][^]{0,500}?[>%]\}\}/g,
    message: 'is a Hugo shortcode, which the site cannot run.',
    hint: BY_HAND,
    misleads: true,
    isRefused: true,
  },
  {
    pattern: /(?<![\\{])\{%[^]{0,500}?%\}|\]\(\{\{(?![<%])[^\n]{0,200}?\}\}[^\n)]*/g,
    message: 'is a Liquid tag, as in Jekyll, which the site cannot run.',
    hint: BY_HAND,
    misleads: true,
  },
  {
    pattern: /(?<=[)\]])\{[^{}]{0,200}?\b(?:width|height) ?=[^{}]{0,200}\}/g,
    message: "is Pandoc's way to size a picture, and the site sizes pictures itself.",
    hint: 'Delete it, with its curly brackets.',
    misleads: true,
    isRefused: true,
    corrected: '',
  },
  {
    pattern: /\]\([^\s()]+ =(?:\d+%?x\d*|x\d+)%?\)/g,
    message: "is another editor's way to size a picture, and stops this one from showing.",
    hint: 'Delete the size: the site sizes pictures itself.',
    misleads: true,
  },
  {
    pattern: /(?<!\\)\{(?::[ .#a-z]|[.#][a-z])[^{}\n]{0,200}\}(?<!^\s*#.*\{:? ?#\S+ ?\})/gim,
    message: 'is an attribute for Pandoc or Jekyll, and shows as text here.',
    hint: 'Delete it: the site does the styling.',
    misleads: true,
  },
  {
    pattern: /(?<![\\%\d])%%(?!%)[^]*?%%/g,
    message: 'is a comment only in Obsidian. Here it is published for all to read.',
    hint: 'Delete it, or write it as {/* your note */}',
  },
  {
    pattern: /(?<![\\=\w])==(?![\s=])[^=\n]{1,300}(?<!\s)==(?![=\w])/g,
    message: 'is a highlight only in Obsidian and some other editors, and its signs show here.',
    hint: 'Write **bold words**, or <mark>the words</mark> in a .md file.',
  },
  {
    pattern: /(?<=^| )\^[a-z\d][a-z\d-]{3,}$/gim,
    message: "is Obsidian's name for a paragraph, and shows as text here.",
    hint: 'Delete it. A link can jump to a heading.',
  },
  {
    pattern: /\|(?<=!\[[^[\]\n]{0,300})\d+(?:x\d+)?(?=\])/g,
    message: "is Obsidian's way to size a picture, and is read out here as part of its alt text.",
    hint: 'Delete it: the site sizes pictures itself.',
    corrected: '',
  },
  {
    pattern: /\[!(?<=^[ \t>]*\[!)[\w-]+\](?![([])/gm,
    message: 'is a callout of GitHub or Obsidian, and shows as text here, not as a box.',
    hint: CALLOUT,
  },
  {
    pattern: /(?=[:!?]{3})(?<=^[ \t>]*)(?::::+|!!!|\?\?\?\+?) ?[a-z]+/gim,
    message: 'is a callout of Docusaurus or MkDocs, and shows as text here, not as a box.',
    hint: CALLOUT,
  },
  {
    pattern:
      /\[(?:(?:caption|gallery|embed|audio|video|playlist|code|sourcecode|[a-z\d]+[_-][\w-]+) [\w\\-]+=[^\]\n]{0,500}\]|(?:caption|embed|code|sourcecode)\\?\](?=[^]{0,2000}?\[\/)|gallery\\?\])(?![([:])/g,
    message: 'is a WordPress shortcode, and shows as text here.',
    hint: 'Delete it, and its closing mark. For a caption, use <Image src="./file.png" alt="…" caption="…" />',
  },
  {
    pattern:
      /(?<=\S.*\n) *-{3,}(?: +-{3,})+ *$|^ *-{3,}(?: +-{3,})+ *(?=\n.*\S)|(?<![|+] *\n)^ *\+(?:[-=:]{3,}\+)+ *$/gm,
    message: "is a line of one of Pandoc's tables, which does not show as a table here.",
    hint: 'Put | between the cells, and a line such as | --- | --- | under the headings. Or export with: pandoc -t gfm',
  },
  {
    pattern: /\\$(?<=(?<!\\)(?:\\\\)*\\)/gm,
    message: 'shows as a backslash: it breaks a line only inside a paragraph.',
    hint: 'Some editors, such as Decap, leave one for Shift+Enter. Delete it, and keep a heading on one line.',
  },
  {
    pattern: /(?<![\\[])\^\[[^\]\n]* [^\]\n]*\](?![([])/g,
    message: 'is a footnote only in Pandoc and Obsidian, and shows as text here.',
    hint: 'Write [^1] here, and "[^1]: The note." on a line below.',
  },
  {
    pattern: /(?<![\\~])~(?:\w+|\p{L}[^~\n]{0,80}[\p{L}.!?])~(?!~)|(?<=[\p{L}\d])\^[\w+-]+\^(?!\d)/gu,
    message: 'shows with its signs: they strike, lower or raise words only in other tools.',
    hint: 'Write ~~struck words~~, or in a .md file H<sub>2</sub>O and m<sup>2</sup>.',
  },
  {
    pattern: /(?<![\\$])\$\$(?!\$)[^$]{0,1000}?[\\^_=][^$]{0,1000}\$\$/g,
    message: 'is a formula for LaTeX, and shows as typed here.',
    hint: 'Write it in words or between `backticks`, or add it as a picture.',
  },
  {
    pattern: /^\[toc\]$/gim,
    message: "is another tool's mark for the contents, and shows as text here.",
    hint: 'Delete it: an article lists its own headings.',
  },
  {
    pattern: /^import +(?:[\w$]+|\{[\w$, ]+\}) +from +['"][^'"\n]+['"];?$/gm,
    message: 'is an import for MDX, and shows as text here.',
    hint: 'Delete it: every block works with no import.',
  },
];

/** A picture's title, and a definition that nothing uses, have no place of their own in the tree. */
const LINK_DETAILS = /(?<=\]\([^\s()]+ ")[^"\n]*(?="\))|^ *\[(?!\^)[^\]\n]+\]: .*/gm;

type Placed = Pick<Nodes, 'position'>;

/** The parts of a node that are not prose. */
function unreadParts(node: Nodes): Placed[] {
  if (isBlockNode(node)) return node.attributes;
  const isVerbatim = ['code', 'inlineCode', 'break', 'definition'].includes(node.type) || isExpression(node);
  if (isVerbatim) return [node];
  if (node.type !== 'link' || !node.position || node.data?.isFromHtml) return [];
  const { start, end } = node.position;
  const from = node.data?.isBare ? start : (node.children.at(-1)?.position?.end ?? start);
  return [{ position: { start: from, end: { ...end, column: end.column - 1 } } }];
}

/** The body with letters in place of its code, comments, tags and addresses. */
function proseOf(tree: Root, { source, index }: BodyDraft): string {
  const letters = source.split('');
  function cover(start: number, end: number): void {
    for (let at = start; at < end; at++) if (letters[at] !== '\n') letters[at] = 'x';
  }
  for (const { position } of nodesOf(tree).flatMap(unreadParts))
    if (position) cover(index.offsetOf(position.start), index.offsetOf(position.end));
  // A < that starts no tag, as in a Hugo shortcode or in a<b, must not take the next tag with it.
  const html = letters.join('').replace(/(?<=\{\{)<|<(?![!/])(?![a-z][a-z\d]*(\s[^<>]*)?\/?>)/gi, ' ');
  for (const { name, attributes, start, end, closes } of markupIn(html)) {
    if (closes && /^(pre|code)$/i.test(name)) cover(start, closes);
    else if (name === '!--' ? html.endsWith('-->', end) : Object.keys(attributes).length > 0)
      cover(start, end);
  }
  return letters.join('').replace(LINK_DETAILS, (text) => 'x'.repeat(text.length));
}

/** Reports the marks of other tools in a body, in place of whatever else their signs were taken for. */
export function checkForeignMarks(tree: Root, draft: BodyDraft, findings: Findings): void {
  const { source, index } = draft;
  const found = MARKS.filter(({ pattern }) => source.search(pattern) >= 0);
  const prose = found.length > 0 ? proseOf(tree, draft) : '';

  const named = new Set<number>();

  for (const { pattern, message, hint, misleads, isRefused, corrected } of found) {
    for (const { 0: match, index: start } of prose.matchAll(pattern)) {
      // The first row that fits is the more exact.
      if (named.has(start)) continue;
      named.add(start);
      const written = { at: index.positionOf(start), raw: source.slice(start, start + match.length) };
      const isWithin = (problem: Problem): boolean =>
        index.offsetOf(problem) >= start && index.offsetOf(problem) < start + match.length;
      const mistaken = misleads ? findings.problems.filter(isWithin) : [];
      findings.problems = findings.problems.filter((problem) => !mistaken.includes(problem));
      (isRefused || mistaken.some(isError) ? report : warn)(findings, {
        at: written.at,
        message: `"${brief(written.raw.trim())}" ${message}`,
        hint,
        fix: corrected === undefined ? undefined : replace(written, corrected),
      });
    }
  }
}
