// An edit at a path of the original, as edits of a translation that gives no more than it must.
import { typedKey } from '../../common/loose-name.ts';
import { omit } from '../../common/values.ts';
import { withSubject, type Group, type Wording } from '../../common/wording.ts';
import type { Path, ValueEdit } from '../patch.ts';
import { goesByPosition, placesOf, stubOf, withNamesakes } from './items.ts';
import { groupIn, listIn } from './read.ts';

/** `emptied` leaves it to the holder to remove a value that would say nothing more. */
type Outcome = ValueEdit[] | 'emptied';

const inside = (edit: ValueEdit): ValueEdit => ({ ...edit, path: edit.path.slice(1) });

const saysNothing = ({ names = {} }: Group, own: unknown): boolean =>
  Object.entries(groupIn(own)).every(([key, value]) => names[key] === value);

function inGroup(group: Group, typed: unknown, edit: ValueEdit, at: Path): Outcome {
  const [own, name] = [groupIn(typed), String(edit.path[0])];
  const key = typedKey(own, name);
  const outcome = editsIn(group.fields[name] as Wording, own[key], inside(edit), [...at, key]);
  if (outcome !== 'emptied') return outcome;
  if (at.length > 0 && saysNothing(group, omit(own, key))) return 'emptied';
  const [path, value] = [[...at, key], group.names?.[name]];
  return [value ? { type: 'set', path, value } : { type: 'remove', path }];
}

/** Gives an item that the translation lacks, and whichever others it must then give. */
function adding(
  items: Group[],
  own: unknown[],
  item: Group,
  at: Path,
): { edits: ValueEdit[]; place: number } {
  const places = placesOf(items, own);
  const ownItem = (one: Group): unknown => own[places[items.indexOf(one)] ?? -1];
  if (goesByPosition(items)) {
    const value = items.map((one) => ownItem(one) ?? stubOf(one));
    return { edits: [{ type: 'set', path: at, value }], place: items.indexOf(item) };
  }
  const edits = withNamesakes(items, [item])
    .filter((one) => ownItem(one) === undefined)
    .map((one, index): ValueEdit => ({ type: 'set', path: [...at, own.length + index], value: stubOf(one) }));
  return { edits, place: own.length + edits.length - 1 };
}

function inList(items: Group[], typed: unknown, edit: ValueEdit, at: Path): Outcome {
  const [own, index] = [listIn(typed), Number(edit.path[0])];
  const [item, places] = [items[index] as Group, placesOf(items, own)];
  const place = places[index] ?? -1;
  if (place < 0) {
    if (edit.type !== 'set') return [];
    const added = adding(items, own, item, at);
    return [...added.edits, ...(editsIn(item, {}, inside(edit), [...at, added.place]) as ValueEdit[])];
  }
  const outcome = editsIn(item, own[place], inside(edit), [...at, place]);
  if (outcome !== 'emptied') return outcome;
  const speaking = items.filter((one, other) => one !== item && !saysNothing(one, own[places[other] ?? -1]));
  const hasStrays = own.some((_, other) => !places.includes(other));
  if (speaking.length === 0 && !hasStrays) return 'emptied';
  const path = [...at, place];
  const isNeeded = withNamesakes(items, speaking).includes(item);
  return [isNeeded ? { type: 'set', path, value: stubOf(item) } : { type: 'remove', path }];
}

function editsIn(wording: Wording, own: unknown, edit: ValueEdit, at: Path): Outcome {
  if (edit.type === 'remove' && edit.path.length === 0) return 'emptied';
  if (wording.is === 'group') return inGroup(wording, own, edit, at);
  if (wording.is === 'list') return inList(wording.items, own, edit, at);
  if (wording.is === 'subject' && edit.type === 'set')
    return [{ type: 'set', path: at, value: withSubject(wording.link, String(edit.value)) }];
  return [{ ...edit, path: [...at, ...edit.path] }];
}

export function translatedEdits(wording: Wording, own: unknown, edit: ValueEdit): ValueEdit[] {
  const outcome = editsIn(wording, own, edit, []);
  return outcome === 'emptied'
    ? [{ type: 'set', path: [], value: wording.is === 'list' ? [] : {} }]
    : outcome;
}
