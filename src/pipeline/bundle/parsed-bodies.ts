// Parsing is most of the cost of both checking and compiling a body, so the check leaves its tree for the compiler.
import { deserialize, serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Root } from 'mdast';
import type { Processor } from 'unified';

/** Serialised, because both sides change the tree that they are given. */
const trees = new LRUCache<string, Buffer>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: ({ length }) => length,
});

export function keepTree(body: string, tree: Root): void {
  trees.set(body, serialize(tree));
}

/** A remark plugin that parses only the bodies that have no tree waiting. */
export function remarkReuseTree(this: Processor): void {
  const parse = this.parser;
  this.parser = (body, file) => {
    const kept = trees.get(body);
    trees.delete(body);
    return kept ? deserialize(kept) : parse?.(body, file);
  };
}
