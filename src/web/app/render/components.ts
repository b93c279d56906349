import type { ComponentType } from 'react';
import { islandName } from '../../../common/page-file.ts';

const modules = import.meta.glob<Record<string, ComponentType<Record<string, unknown>>>>(
  [
    '/src/blocks/*/*.tsx',
    '/src/web/layouts/*.tsx',
    '/src/web/ui/Photo.tsx',
    '/src/web/**/*.island.tsx',
    '/src/dev/gallery/*.tsx',
  ],
  { eager: true },
);

/** What a body or a collection can name: blocks and layouts, by the name of their export. */
export const components: (typeof modules)[string] = Object.assign({}, ...Object.values(modules));

export const islandNames: ReadonlyMap<unknown, string> = new Map(
  Object.entries(modules).flatMap(([file, exports]) => {
    const name = islandName(file);
    return name ? [[exports[name], name]] : [];
  }),
);
