import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { mdxFromMarkdown } from 'mdast-util-mdx';
import { gfmTable } from 'micromark-extension-gfm-table';
import { mdxjs } from 'micromark-extension-mdxjs';
import type { Extension } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isMarkdown } from '../../common/content-files.ts';
import { noFindings } from './located.ts';
import { blockSyntax } from './markdown/block-syntax.ts';
import { readHtml } from './markdown/html.ts';
import { tidyMarkdown } from './markdown/tidy.ts';
import { nodesOf } from './mdx.ts';
import { simplify } from './simplify.ts';

export interface PageText {
  file: string;
  body: string;
}

const mdx = mdxjs();

const ADDRESS = /@|www\.|https?:\/\//i;
/** The target of a link, or the value of a prop. */
const ENCLOSED = /(\]\(|=")[\w./#?=&%+:@,-]*[)"]/g;
const STRIKE_NOTE_OR_TASK = /~|\[[\s>]*(\^|x?\])/i;
const TABLE = /\||:-|-:/;

/** GFM tries every word as an address, which doubles the time of a parse, so only a text that needs it gets it all. */
function parseWith(syntax: () => Extension, body: string): Root {
  const parser = (tables: boolean) =>
    unified()
      .use(remarkParse)
      .data('micromarkExtensions', [syntax(), tables ? gfmTable() : {}])
      .data('fromMarkdownExtensions', [mdxFromMarkdown(), tables ? gfmTableFromMarkdown() : {}]);

  if (!STRIKE_NOTE_OR_TASK.test(body) && !ADDRESS.test(body.replace(ENCLOSED, ''))) {
    // An escape, an entity or a link that failed can still leave an address in the text, and it may hold a < or {.
    try {
      const tree = parser(TABLE.test(body)).parse(body);
      if (!nodesOf(tree).some((node) => node.type === 'text' && ADDRESS.test(node.value))) return tree;
    } catch (fault) {
      if (!ADDRESS.test(body)) throw fault;
    }
  }
  return parser(false).use(remarkGfm, { singleTilde: false }).parse(body);
}

// MDX without its tags and expressions: it accepts any text, and finds the same code samples.
const plainParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['autolink', 'codeIndented', 'htmlFlow', 'htmlText'] } }])
  .freeze();

export const parsePlain = (body: string): Root => plainParser.parse(body);

/**
 * The check, the compiler and the brochure all read a body through this, so they see the same tree.
 * It throws at the first fault of MDX syntax. What is wrong with the HTML of a .md page goes into the findings.
 */
export function parsePage({ file, body }: PageText, findings = noFindings(file)): Root {
  const tree = parseWith(() => (isMarkdown(file) ? blockSyntax(mdx, body) : mdx), body);
  if (isMarkdown(file)) {
    readHtml(tree, body, findings);
    tidyMarkdown(tree, body);
  }
  simplify(tree);
  return tree;
}
