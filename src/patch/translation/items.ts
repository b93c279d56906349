// How the items of a translated list pair off with the original's. The loader's side of this is in lay-over.ts.
import { isRecord } from '../../common/values.ts';
import { withoutQuery, type Group } from '../../common/wording.ts';

const hasName = ({ names = {} }: Group, key: string, value: unknown): boolean =>
  key in names && withoutQuery(names[key]) === withoutQuery(value);

/** An item that names its original and says nothing else. */
export const stubOf = ({ names = {} }: Group): Record<string, string> =>
  Object.fromEntries(Object.entries(names).slice(0, 1));

/** Once one item goes by its position, all must be given. */
export const goesByPosition = (items: Group[]): boolean =>
  items.some((item) => Object.keys(item.fields).length > 0 && Object.keys(stubOf(item)).length === 0);

/** For each of the original's items, its index in the translation's list, or -1. */
export function placesOf(items: Group[], own: unknown[]): number[] {
  const keys = items.flatMap(({ names = {} }) => Object.keys(names));
  const places = items.map(() => -1);
  for (const [index, typed] of own.entries()) {
    const item = isRecord(typed) ? typed : {};
    const key = keys.find((one) => item[one]);
    const at = key ? items.findIndex((one, at) => places[at] === -1 && hasName(one, key, item[key])) : index;
    if (places[at] === -1) places[at] = index;
  }
  return places;
}

/** The items that a translation must give in order to give these. Two of one name pair off in order. */
export function withNamesakes(items: Group[], wanted: Group[]): Group[] {
  if (goesByPosition(items)) return items;
  const isAhead = (item: Group, later: Group): boolean =>
    Object.entries(stubOf(later)).some(([key, value]) => hasName(item, key, value));
  return items.reduceRight<Group[]>(
    (given, item) =>
      wanted.includes(item) || given.some((later) => isAhead(item, later)) ? [item, ...given] : given,
    [],
  );
}
