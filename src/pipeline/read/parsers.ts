import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified, type PluggableList, type Processor } from 'unified';
import { remarkSimplify } from './simplify.ts';

/** Shared with the compiler, so that the check and the build read the same tree. */
export const syntaxPlugins: PluggableList = [[remarkGfm, { singleTilde: false }], remarkSimplify];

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

const parsers = new Map<string, Processor<Root>>();

/** Throws at the first fault of syntax. */
export function parseMdx(body: string): Root {
  const unneeded = Object.entries(COSTLY).flatMap(([name, needs]) => (needs.test(body) ? [] : name));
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

/** The tree of a body that has passed the check. */
export const parsePage = ({ body }: { file: string; body: string }): Root => parseMdx(body);
