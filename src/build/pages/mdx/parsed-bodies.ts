// Parsing is most of the cost of both checking and compiling a body, so the check leaves its tree for the compiler.
import { deserialize, serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Root } from 'mdast';
import type { PageText } from '../../../load/read/parsers.ts';

/** Serialised, because both sides change the tree that they are given. */
const trees = new LRUCache<string, Buffer>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: ({ length }) => length,
});

const keyOf = ({ file, body }: PageText): string => `${file}\n${body}`;

export function keepTree(page: PageText, tree: Root): void {
  trees.set(keyOf(page), serialize(tree));
}

/** The tree that the check left for this body, if it did. */
export function takeTree(page: PageText): Root | undefined {
  const kept = trees.get(keyOf(page));
  trees.delete(keyOf(page));
  return kept && deserialize(kept);
}
