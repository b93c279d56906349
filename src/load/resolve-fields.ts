import type { Targets } from './check/references.ts';
import { fillFacts } from '../model/facts.ts';
import type { Reference } from './read/located.ts';

/** A copy of validated fields or props with facts filled in, and links and images pointing at their targets. */
export function resolveFields<Fields>(
  fields: Fields,
  references: Reference[],
  targets: Targets,
  facts: Record<string, string>,
): Fields {
  const resolved = fillFacts(fields, facts);
  for (const { kind, value, path } of references) {
    const key = path?.at(-1);
    if (!path || key === undefined || (kind !== 'link' && kind !== 'image')) continue;
    type Holder = Record<string | number, unknown>;
    const holder = path.slice(0, -1).reduce((parent, step) => parent[step] as Holder, resolved as Holder);
    holder[key] = kind === 'link' ? targets.links[value] : { imageFile: targets.images[value] };
  }
  return resolved;
}
