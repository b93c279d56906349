import type { z } from 'zod';
import type { Resolved } from '../model/assets.ts';
import type { BlockDefinition } from './define.ts';
import * as forms from './forms.ts';
import * as listings from './listings.ts';
import * as lists from './lists.ts';
import * as pictures from './pictures.ts';
import * as prose from './prose.ts';
import * as structure from './structure.ts';

const definitions = { ...structure, ...prose, ...lists, ...pictures, ...listings, ...forms };

/** Every block that MDX may use. The component of each is src/blocks/<Name>.tsx. */
export const blocks: ReadonlyMap<string, BlockDefinition> = new Map(Object.entries(definitions));

export type BlockName = keyof typeof definitions;
export type BlockProps<Name extends BlockName> = Resolved<z.output<(typeof definitions)[Name]['props']>>;
