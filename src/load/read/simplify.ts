import type { Definition, Link, Nodes, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { blockOf, isBlockNode, nodesOf, startOf } from './mdx.ts';

declare module 'mdast' {
  interface Data {
    /** A link that is only its own address. */
    isBare?: boolean;
    /** For a second definition of a label, the line of the first, which is the one that counts. */
    repeats?: number;
    differs?: boolean;
    /** For a picture by reference, where its address is written. */
    definedAt?: Nodes['position'];
  }
}

/** These scripts put no space between a word and an address. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;

const meaningOf = (node: Nodes): string => (node.type === 'definition' ? node.url : toString(node));

/** An address as a button's words would link itself, and a link cannot hold a link. */
function unlinkAddresses(block: Nodes): void {
  visit(block, 'link', (link, at = 0, holder) => {
    const [words] = link.children;
    if (holder && words?.type === 'text' && link.url.endsWith(words.value)) holder.children[at] = words;
  });
}

/** Names such as logo@2x.png and tool@latest.next have the form of an email address. */
const NOT_A_MAILBOX = /@(latest|\d+(\.\d+)?x)\.|\.(png|jpe?g|gif|webp|avif|svg|pdf|js|json|css|service)$/i;

/** GFM finds only the plain English part of o'hara@… or büro@…, and a link to that part reaches a stranger. */
function isWrongMailLink(node: Nodes, before: Nodes | undefined, after: Nodes | undefined): boolean {
  if (node.type !== 'link' || !node.data?.isBare || node.url !== `mailto:${toString(node)}`) return false;
  if (node.position?.start.offset !== node.children[0]?.position?.start.offset) return false;
  const [ahead, behind] = [before, after].map((beside) => (beside?.type === 'text' ? beside.value : ''));
  return (
    /[\p{L}\p{M}\p{N}]['’&=%#$^.+_-]*$|@$/u.test(ahead?.slice(-64).replace(UNSPACED, ' ') ?? '') ||
    /^(?:[.-]?[\p{L}\p{M}]|:[\w~/])/u.test(behind?.replace(UNSPACED, ' ') ?? '') ||
    NOT_A_MAILBOX.test(node.url)
  );
}

/** An address that links itself, with or without < and > round it. */
const isBare = ({ position, children: [words], url, data }: Link): boolean =>
  !data?.isFromHtml &&
  words?.type === 'text' &&
  url.endsWith(words.value) &&
  (position?.end.offset ?? 0) - (words.position?.end.offset ?? 0) <= '>'.length;

/** Leaves one kind of node for each meaning, so that neither the check nor the compiler needs a second case. */
export function simplify(tree: Root): void {
  const nodes = nodesOf(tree);
  const definitions = new Map<string, Definition>();
  const footnotes = new Map<string, Nodes>();
  const linked = new Set<string>();
  for (const node of nodes) {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') {
      const known: Map<string, Nodes> = node.type === 'definition' ? definitions : footnotes;
      const first = known.get(node.identifier);
      if (!first) known.set(node.identifier, node);
      else node.data = { repeats: startOf(first).line, differs: meaningOf(first) !== meaningOf(node) };
    }
    if (node.type === 'linkReference') linked.add(node.identifier);
    if (node.type === 'link' && isBare(node)) node.data = { isBare: true };
  }

  const isUnused = (node: Nodes): boolean =>
    node.type === 'definition' && !linked.has(node.identifier) && !node.data?.repeats;

  function simplest(node: Nodes, index: number, siblings: Nodes[]): Nodes {
    if (isWrongMailLink(node, siblings[index - 1], siblings[index + 1]))
      return { type: 'text', value: toString(node) };
    const { position } = node;
    const definition = node.type === 'imageReference' && definitions.get(node.identifier);
    if (definition) {
      const { url, title } = definition;
      const data = { definedAt: definition.position };
      return { type: 'image', url, title, alt: node.alt, position, data };
    }
    const isBreak =
      isBlockNode(node) && node.name === 'br' && node.attributes.length + node.children.length === 0;
    return isBreak ? { type: 'break', position } : node;
  }

  for (const node of nodes) {
    if (!('children' in node)) continue;
    if (blockOf(node)?.holds === 'words') unlinkAddresses(node);
    const parent: { children: Nodes[] } = node;
    parent.children = parent.children.filter((child) => !isUnused(child)).map(simplest);
  }
}
