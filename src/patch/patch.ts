/** Puts `insert` in place of a range of a text. The patches of one edit all count from the same text. */
export interface Patch {
  from: number;
  to: number;
  insert: string;
}

export type Path = (string | number)[];

export type ValueEdit =
  /** Makes any group that is missing on the way. In a list, an index one past the end adds an item. */
  | { type: 'set'; path: Path; value: unknown }
  | { type: 'remove'; path: Path }
  /** `path` is the item's, and `to` its new index. */
  | { type: 'move'; path: Path; to: number }
  | { type: 'rename'; path: Path; key: string };

/** Fields or props, as they stand in the text of a whole file. Offsets count from its start. */
export interface Values {
  /** Plain data, in which a scalar may be the text that was typed for it, as "299" or "true". */
  value: unknown;
  /** Throws, in a writer's words, for an edit that cannot be made safely. */
  patchesFor(edit: ValueEdit): Patch[];
  /** The innermost value that holds an offset, or whose key does. */
  pathAt(offset: number): Path | undefined;
}

export const isWithin = (path: Path, above: Path): boolean =>
  above.every((step, depth) => path[depth] === step);

/** A value inside the groups and lists that a path names. */
export const nested = (path: Path, value: unknown): unknown =>
  path.reduceRight((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);

export const applyPatches = (text: string, patches: Patch[]): string =>
  patches
    .toSorted((a, b) => a.from - b.from)
    .reduceRight((rest, { from, to, insert }) => rest.slice(0, from) + insert + rest.slice(to), text);
