import { posix } from 'node:path';
import { brochureAddress } from '../addresses.ts';
import { fillFacts } from '../facts.ts';
import { iconNames } from '../icons.ts';
import { error, type Problem } from '../problems.ts';
import type { ReadFile } from '../read/file.ts';
import type { Reference } from '../read/located.ts';
import { suggest } from '../suggest.ts';

/** What references are checked against. */
export interface Known {
  facts: Record<string, string>;
  authors: string[];
  files: ReadonlySet<string>;
  /** The address of each page's file. */
  addresses: ReadonlyMap<string, string>;
  redirects: Record<string, string>;
}

export interface Targets {
  links: Record<string, string>;
  images: Record<string, string>;
}

/** Checks all that a file refers to, and gives what each link and image stands for. */
export function resolveReferences(
  { file, references }: ReadFile,
  known: Known,
  problems: Problem[],
): Targets {
  const targets: Targets = { links: {}, images: {} };
  const beside = (path: string): string => posix.join(posix.dirname(file), path);

  function check({ kind, value, at }: Reference): void {
    const unknown = (options: string[]): void =>
      void problems.push(
        error(file, at, `There is no ${kind} "${value}".`, suggest(value, options, 'Check the spelling.')),
      );

    if (kind === 'fact' && !Object.hasOwn(known.facts, value)) unknown(Object.keys(known.facts));
    if (kind === 'author' && !known.authors.includes(value)) unknown(known.authors);
    if (kind === 'icon' && !iconNames().has(value)) unknown([...iconNames()]);
    if (kind === 'image') {
      targets.images[value] = value.startsWith('/') ? `public${value}` : beside(value);
      if (!known.files.has(targets.images[value])) unknown([]);
    }
    if (kind === 'link') {
      const [, typedPath = '', rest = ''] = /^([^?#]*)(.*)$/s.exec(fillFacts(value, known.facts)) ?? [];
      const path = known.addresses.get(beside(typedPath)) ?? known.redirects[typedPath] ?? typedPath;
      targets.links[value] = path + rest;
      const pages = [...known.addresses.values()];
      const exists =
        pages.some((page) => page === path || brochureAddress(page) === path) ||
        known.files.has(`public${path}`);
      if (path && !/^(https?|mailto|tel):/.test(path) && !exists) unknown(pages);
    }
  }
  references.forEach(check);
  return targets;
}
