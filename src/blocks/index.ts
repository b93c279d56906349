import type { Resolved } from '../model/assets.ts';
import * as definitions from './all.ts';
import type { BlockDefinition } from './define.ts';

/** Every block that MDX may use. Its component is the export of its name in a .tsx file beside its definition. */
export const blocks: ReadonlyMap<string, BlockDefinition> = new Map(Object.entries(definitions));

export type BlockName = keyof typeof definitions;

/** What a block's component receives: its props and its data. */
export type BlockProps<Name extends BlockName> =
  (typeof definitions)[Name] extends BlockDefinition<infer Props, infer Data>
    ? Resolved<Props & Data>
    : never;
