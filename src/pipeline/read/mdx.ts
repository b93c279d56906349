import type { Definition, Image, Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified, type PluggableList, type Processor } from 'unified';
import { visit } from 'unist-util-visit';
import { blocks } from '../../schema/blocks/index.ts';
import type { BlockNode } from './props.ts';

export { startOf } from './positions.ts';

export const isBlockNode = (node: Nodes): node is BlockNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isExpression = (node: Nodes): boolean =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

/** Spaces and comments, which show nothing. */
export const isFiller = (node: Nodes): boolean =>
  isExpression(node) || (node.type === 'text' && !node.value.trim());

/** Blocks on neighbouring lines parse as one paragraph. */
export const isRunOfBlocks = (node: Nodes): boolean =>
  node.type === 'paragraph' && node.children.every((child) => isBlockNode(child) || isFiller(child));

/** Leaves one kind of node for each meaning, so that neither the check nor the compiler needs a second case. */
function simplify(tree: Root): void {
  const definitions = new Map<string, Definition>();
  const linked = new Set<string>();
  visit(tree, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node);
    if (node.type === 'linkReference') linked.add(node.identifier);
  });

  visit(tree, (node, index = 0, parent) => {
    if (!parent) return;
    if (node.type === 'definition' && !linked.has(node.identifier)) {
      parent.children.splice(index, 1);
      return index;
    }
    const { position } = node;
    const definition = node.type === 'imageReference' && definitions.get(node.identifier);
    if (definition) {
      const { url, title } = definition;
      parent.children[index] = { type: 'image', url, title, alt: node.alt, position } satisfies Image;
    } else if (
      isBlockNode(node) &&
      node.name === 'br' &&
      node.attributes.length + node.children.length === 0
    ) {
      parent.children[index] = { type: 'break', position };
    } else if (isBlockNode(node) && blocks.get(node.name ?? '')?.holds === 'words') {
      // An address as a button's words would link itself, and a link cannot hold a link.
      visit(node, 'link', (link, at = 0, holder) => {
        const [words] = link.children;
        if (holder && words?.type === 'text' && link.url.endsWith(words.value)) holder.children[at] = words;
      });
    }
  });
}

function remarkSimplify(this: Processor): void {
  (this.data().fromMarkdownExtensions ??= []).push({ transforms: [simplify] });
}

/** Shared with the compiler, so that the check and the build read the same tree. */
export const syntaxPlugins: PluggableList = [[remarkGfm, { singleTilde: false }], remarkSimplify];

/** GFM tries every word as an email address, which is more than half of the time that a parse takes. */
function remarkSkipEmails(this: Processor): void {
  for (const extension of this.data().micromarkExtensions ?? []) {
    const starts = Object.entries(extension.text ?? {}).flatMap(([code, constructs = []]) => {
      const kept = [constructs].flat().filter(({ name }) => name !== 'emailAutolink');
      return kept.length > 0 ? [[code, kept]] : [];
    });
    extension.text = Object.fromEntries(starts);
  }
}

const newParser = () => unified().use(remarkParse).use(remarkMdx).use(syntaxPlugins);
const mdxParser = newParser().freeze();
const emailFreeParser = newParser().use(remarkSkipEmails).freeze();

// MDX without its tags and expressions: it accepts any text, and finds the same code samples.
const plainParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['autolink', 'codeIndented', 'htmlFlow', 'htmlText'] } }])
  .freeze();

/** Throws at the first fault of syntax. */
export const parseMdx = (body: string): Root =>
  (body.includes('@') ? mdxParser : emailFreeParser).parse(body);
export const parsePlain = (body: string): Root => plainParser.parse(body);
