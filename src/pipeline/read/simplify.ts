import type { Definition, Image, Nodes, Root } from 'mdast';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';
import { blocks } from '../../schema/blocks/index.ts';
import { isBlockNode, nodesOf } from './mdx.ts';

/** An address as a button's words would link itself, and a link cannot hold a link. */
function unlinkAddresses(block: Nodes): void {
  visit(block, 'link', (link, at = 0, holder) => {
    const [words] = link.children;
    if (holder && words?.type === 'text' && link.url.endsWith(words.value)) holder.children[at] = words;
  });
}

/** Leaves one kind of node for each meaning, so that neither the check nor the compiler needs a second case. */
function simplify(tree: Root): void {
  const nodes = nodesOf(tree);
  const definitions = new Map<string, Definition>();
  const linked = new Set<string>();
  for (const node of nodes) {
    if (node.type === 'definition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node);
    if (node.type === 'linkReference') linked.add(node.identifier);
  }

  const isUnused = (node: Nodes): boolean => node.type === 'definition' && !linked.has(node.identifier);

  function simplest(node: Nodes): Nodes {
    const { position } = node;
    const definition = node.type === 'imageReference' && definitions.get(node.identifier);
    if (definition) {
      const { url, title } = definition;
      return { type: 'image', url, title, alt: node.alt, position } satisfies Image;
    }
    const isBreak =
      isBlockNode(node) && node.name === 'br' && node.attributes.length + node.children.length === 0;
    return isBreak ? { type: 'break', position } : node;
  }

  for (const node of nodes) {
    if (!('children' in node)) continue;
    if (isBlockNode(node) && blocks.get(node.name ?? '')?.holds === 'words') unlinkAddresses(node);
    const parent: { children: Nodes[] } = node;
    parent.children = parent.children.filter((child) => !isUnused(child)).map(simplest);
  }
}

export function remarkSimplify(this: Processor): void {
  (this.data().fromMarkdownExtensions ??= []).push({ transforms: [simplify] });
}
