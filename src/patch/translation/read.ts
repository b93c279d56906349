import { typedKey } from '../../common/loose-name.ts';
import { isRecord } from '../../common/values.ts';
import { subjectIn, type Group, type Wording } from '../../common/wording.ts';
import type { Path } from '../patch.ts';
import { placesOf } from './items.ts';

export const groupIn = (own: unknown): Record<string, unknown> => (isRecord(own) ? own : {});

export const listIn = (own: unknown): unknown[] => (Array.isArray(own) ? own : []);

export interface Reading {
  /** The translation's words, at the paths that they have in the original. */
  value: unknown;
  /** Each path of the translation with the original's, the outermost first. */
  pairs: [own: Path, inOriginal: Path][];
  /** What stands for none of the original's words. */
  strays: { path: Path; value: unknown }[];
}

/** Sets a translation's fields against its original's, whose lists may be longer or in another order. */
export function readAgainst(root: Wording, typed: unknown): Reading {
  const [pairs, strays]: [Reading['pairs'], Reading['strays']] = [[], []];

  function group({ fields, names = {} }: Group, own: Record<string, unknown>, at: Path, path: Path): object {
    const keys = Object.keys(fields).map((name) => typedKey(own, name));
    for (const [key, value] of Object.entries(own))
      if (!keys.includes(key) && !Object.hasOwn(names, key)) strays.push({ path: [...at, key], value });
    const values = Object.entries(fields).map(([name, field]) => {
      const key = typedKey(own, name);
      return [
        name,
        Object.hasOwn(own, key) ? read(field, own[key], [...at, key], [...path, name]) : undefined,
      ];
    });
    return Object.fromEntries(values);
  }

  function list(items: Group[], own: unknown[], at: Path, path: Path): unknown[] {
    const places = placesOf(items, own);
    for (const [index, value] of own.entries())
      if (!places.includes(index)) strays.push({ path: [...at, index], value });
    return items.map((item, index) => {
      const place = places[index] ?? -1;
      return place < 0 ? undefined : read(item, own[place], [...at, place], [...path, index]);
    });
  }

  function read(wording: Wording, own: unknown, at: Path, path: Path): unknown {
    pairs.push([at, path]);
    if (wording.is === 'group') return group(wording, groupIn(own), at, path);
    if (wording.is === 'list') return list(wording.items, listIn(own), at, path);
    return wording.is === 'subject' ? subjectIn(own) : own;
  }

  return { value: read(root, typed, [], []), pairs, strays };
}
