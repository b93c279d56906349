import type { PropsWithChildren } from 'react';
import type { Resolved } from '../model/assets.ts';
import * as definitions from './all.ts';
import type { BlockDefinition } from './define.ts';

/** Every block that MDX may use. Its component is the export of its name in a .tsx file beside its definition. */
export const blocks: ReadonlyMap<string, BlockDefinition> = new Map(
  Object.entries<BlockDefinition>(definitions).map(([name, block]) => {
    const isBare = block.holds === 'nothing' && Object.keys(block.props.shape).length === 0;
    return [name, isBare ? { example: `<${name} />`, ...block } : block];
  }),
);

/** What a block's component receives: its props, its data and what it holds. */
export type BlockProps<Name extends keyof typeof definitions> =
  (typeof definitions)[Name] extends BlockDefinition<infer Props, infer Data>
    ? PropsWithChildren<Resolved<Props & Data>>
    : never;
