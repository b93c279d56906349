import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified, type PluggableList, type Processor } from 'unified';
import { isMarkdown } from './layout.ts';
import type { Findings } from './located.ts';
import { remarkBlocks } from './markdown/block-syntax.ts';
import { readHtml } from './markdown/html.ts';
import { tidyMarkdown } from './markdown/tidy.ts';
import { remarkSimplify, simplify } from './simplify.ts';

export interface PageText {
  file: string;
  body: string;
}

const gfm: PluggableList = [[remarkGfm, { singleTilde: false }]];

export const syntaxPlugins: PluggableList = [...gfm, remarkSimplify];

/**
 * GFM tries every word as an address and every line as a table, which is much of the time that a parse takes.
 * These are its parts by name, each with what a text must hold for it to match.
 */
const COSTLY: Record<string, RegExp> = {
  emailAutolink: /@/,
  wwwAutolink: /www\./i,
  protocolAutolink: /https?:\/\//i,
  // It reads the text after escapes and entities have been decoded.
  transformGfmAutolinkLiterals: /@|www|http|&#|&commat;/i,
  table: /\||:-|-:/,
};

// micromark's own `disable` would still stop at every letter that can start one.
function remarkLeaveOut(this: Processor, names: string[]): void {
  for (const extension of this.data().micromarkExtensions ?? []) {
    for (const hook of ['text', 'flow'] as const) {
      const starts = Object.entries(extension[hook] ?? {}).flatMap(([code, constructs = []]) => {
        const kept = [constructs].flat().filter(({ name = '' }) => !names.includes(name));
        return kept.length > 0 ? [[code, kept]] : [];
      });
      extension[hook] = Object.fromEntries(starts);
    }
  }
  for (const extension of this.data().fromMarkdownExtensions?.flat() ?? []) {
    extension.transforms = extension.transforms?.filter(({ name }) => !names.includes(name));
  }
}

const unneededIn = (body: string): string[] =>
  Object.entries(COSTLY).flatMap(([name, needs]) => (needs.test(body) ? [] : name));

const parsers = new Map<string, Processor<Root>>();

/** Throws at the first fault of syntax. */
export function parseMdx(body: string): Root {
  const unneeded = unneededIn(body);
  const key = unneeded.join();
  const parser =
    parsers.get(key) ??
    unified().use(remarkParse).use(remarkMdx).use(syntaxPlugins).use(remarkLeaveOut, unneeded).freeze();
  parsers.set(key, parser);
  return parser.parse(body);
}

// MDX without its tags and expressions: it accepts any text, and finds the same code samples.
const plainParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['autolink', 'codeIndented', 'htmlFlow', 'htmlText'] } }])
  .freeze();

export const parsePlain = (body: string): Root => plainParser.parse(body);

/** Throws only at a faulty block. What is wrong with the HTML goes into the findings. */
function parseMarkdown(body: string, findings: Findings): Root {
  const parser = unified().use(remarkParse).use(gfm).use(remarkLeaveOut, unneededIn(body));
  const tree = parser.use(remarkBlocks, body).parse(body);
  readHtml(tree, body, findings);
  tidyMarkdown(tree, body);
  simplify(tree);
  return tree;
}

/** The check, the compiler and the brochure all read a body through this, so they see the same tree. */
export const parsePage = (
  { file, body }: PageText,
  findings: Findings = { file, problems: [], references: [] },
): Root => (isMarkdown(file) ? parseMarkdown(body, findings) : parseMdx(body));
