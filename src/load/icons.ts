import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { IconShape } from '../model/assets.ts';
import { omit } from '../common/values.ts';

const packageFile = createRequire(import.meta.url).resolve('lucide-react/package.json');
const iconFolder = join(dirname(packageFile), 'dist/esm/icons');

let names: Set<string> | undefined;

export function iconNames(): ReadonlySet<string> {
  names ??= new Set(
    readdirSync(iconFolder)
      .filter((file) => file.endsWith('.mjs') && file !== 'index.mjs')
      .map((file) => file.slice(0, -'.mjs'.length)),
  );
  return names;
}

interface IconModule {
  __iconData?: { node: IconShape };
  default: { displayName: string };
}

export async function iconShape(name: string): Promise<IconShape> {
  const icon: IconModule = await import(pathToFileURL(join(iconFolder, `${name}.mjs`)).href);
  if (icon.__iconData) return icon.__iconData.node.map(([tag, attributes]) => [tag, omit(attributes, 'key')]);

  // An old name of a renamed icon exports only the component, which knows the current name.
  const letters = icon.default.displayName.toLowerCase();
  const current = [...iconNames()].find((other) => other !== name && other.replaceAll('-', '') === letters);
  if (!current) throw new Error(`lucide-react has no shape for the icon "${name}".`);
  return iconShape(current);
}
