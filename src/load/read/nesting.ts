import type { Nodes, Parents, Root } from 'mdast';
import type { BlockDefinition } from '../../blocks/define.ts';
import { blocks } from '../../blocks/index.ts';
import { oneOf } from '../suggest.ts';
import { report, type Findings } from './located.ts';
import { isPhrasing } from './markdown/nodes.ts';
import {
  blockOf,
  holdsOnlyTags,
  isBlockNode,
  isFiller,
  isRunOfBlocks,
  startOf,
  type BlockNode,
} from './mdx.ts';

interface Surroundings {
  /** The nearest node above that is more than a run of tags. */
  parent: Parents;
  /** True when words stand beside it, which puts it inside a <p>, heading or cell. */
  inSentence: boolean;
  /** The link, or block with a link, that it sits in. */
  link?: string;
}

const tags = (names: readonly string[]): string => oneOf(names.map((name) => `<${name}>`));
const isLink = (node: Nodes): boolean =>
  isBlockNode(node)
    ? node.attributes.some((prop) => 'name' in prop && prop.name.toLowerCase() === 'href')
    : ['link', 'linkReference', 'footnoteReference'].includes(node.type);

/** What stands between a block's tags, with runs of tags opened up. */
const contentsOf = (node: Parents): Nodes[] =>
  node.children
    .flatMap((child: Nodes) => (isRunOfBlocks(child) ? (child as Parents).children : [child]))
    .filter((child) => !isFiller(child));

/** The blocks that this one must sit in. A block with an example of its own can stand anywhere. */
function parentsOf(name: string, block: BlockDefinition): string[] {
  if (block.example) return [];
  return [...blocks].flatMap(([parent, { holds }]) =>
    Array.isArray(holds) && holds.includes(name) ? parent : [],
  );
}

/** Checks each block's `size` and `holds`. What it refuses would be invalid HTML, which the browser rearranges. */
export function checkNesting(tree: Root, findings: Findings): void {
  const complain = (node: Nodes, message: string, hint: string): void =>
    report(findings, { at: startOf(node), message, hint });

  function checkPlace(node: BlockNode, block: BlockDefinition, { parent, inSentence }: Surroundings): void {
    const name = node.name ?? '';
    const parents = parentsOf(name, block);
    const holder = isBlockNode(parent) ? (parent.name ?? '') : undefined;
    if (holder !== undefined && blockOf(parent)?.holds !== 'content') return;

    if (parents.length > 0) {
      const hint = `Put <${parents[0]}> above it and </${parents[0]}> below.`;
      complain(node, `<${name}> only works directly inside ${tags(parents)}.`, hint);
    } else if (inSentence && block.size !== 'inline') {
      const hint = 'Put it on its own lines, with a blank line above and below.';
      complain(node, `<${name}> is too large to sit inside a sentence.`, hint);
    } else if ((block.size === 'band' || block.size === 'shell') && parent.type !== 'root') {
      const [place, hint] = holder
        ? [`<${holder}>`, `Close <${holder}> first, with </${holder}>.`]
        : ['anything else', 'Put it on its own lines, outside any list or quotation.'];
      complain(node, `<${name}> spans the page, so it cannot sit inside ${place}.`, hint);
    }
  }

  function checkContents(node: BlockNode, { holds, size }: BlockDefinition): void {
    const contents = contentsOf(node);
    const [first] = contents;
    if (holds === 'content') return;
    if (holds === 'nothing') {
      const hint = `Move it out, and write the tag as <${node.name} … />.`;
      if (first) complain(first, `<${node.name}> holds nothing, so this would not show.`, hint);
    } else if (holds === 'words') {
      const isWords = (child: Nodes): boolean =>
        isBlockNode(child)
          ? (blockOf(child)?.size ?? 'inline') === 'inline'
          : node.type === 'mdxJsxTextElement' || child.type === 'paragraph';
      const extra = contents.find(
        (child, index) => !isWords(child) || (index > 0 && child.type === 'paragraph'),
      );
      const hint = `Write it on one line: <${node.name} …>A few words</${node.name}>`;
      if (!first || extra)
        complain(extra ?? node, `<${node.name}> ${first ? 'holds only a few' : 'has no'} words.`, hint);
    } else {
      if (!first && size !== 'band')
        complain(node, `<${node.name}> is empty.`, `Put at least one ${tags(holds)} inside it.`);
      // An unknown block has its own message.
      const isStranger = (child: Nodes): boolean =>
        !isBlockNode(child) || (Boolean(blockOf(child)) && !holds.includes(child.name ?? ''));
      for (const stranger of contents.filter(isStranger)) {
        const hint = `Move it inside ${holds.length > 1 ? 'one of them' : `a <${holds[0]}>`}, or out of <${node.name}>.`;
        complain(stranger, `<${node.name}> holds only ${tags(holds)}.`, hint);
      }
    }
  }

  function walk(node: Nodes, around: Surroundings): void {
    const block = blockOf(node);
    if (block && isBlockNode(node)) {
      checkPlace(node, block, around);
      checkContents(node, block);
    }
    if (around.link && isLink(node)) {
      const message = `This link is inside ${around.link}, which is a link already.`;
      complain(node, message, 'Keep one of the two links.');
    }
    if (!('children' in node)) return;
    if (isRunOfBlocks(node)) return node.children.forEach((child) => walk(child, around));

    const startsSentence =
      (['paragraph', 'heading', 'tableCell', 'mdxJsxTextElement'].includes(node.type) &&
        !(block && holdsOnlyTags(node))) ||
      (node.type === 'htmlBlock' && node.children.some(isPhrasing));
    const isInline = node.type !== 'mdxJsxFlowElement' && (!block || block.size === 'inline');
    const inside: Surroundings = {
      parent: node,
      inSentence: startsSentence || (around.inSentence && isInline),
      link: isLink(node) ? (isBlockNode(node) ? `<${node.name} href>` : 'another link') : around.link,
    };
    node.children.forEach((child) => walk(child, inside));
  }

  walk(tree, { parent: tree, inSentence: false });
}
