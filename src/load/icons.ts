import { createRequire } from 'node:module';
import type { ComponentType } from 'react';

type IconLoaders = Record<string, () => Promise<{ default: ComponentType }>>;

/** Every icon by name, old names too. Required at run time, or a bundle would hold thousands of modules. */
export const iconLoaders = (): IconLoaders =>
  createRequire(import.meta.url)('lucide-react/dynamicIconImports').default;

let names: Set<string> | undefined;

export const iconNames = (): ReadonlySet<string> => (names ??= new Set(Object.keys(iconLoaders())));
