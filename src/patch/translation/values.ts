import type { Wording } from '../../common/wording.ts';
import { applyPatches, isWithin, type Path, type Values } from '../patch.ts';
import { difference } from '../yaml/difference.ts';
import { fieldValues } from '../yaml/values.ts';
import { translatedEdits } from './edits.ts';
import { readAgainst, type Reading } from './read.ts';

/** The first step of a stray's path, which goes on as it is in the translation. No field has this name. */
export const STRAY = '';

export interface TranslatedValues extends Values {
  value: { words: unknown; strays: Reading['strays'] };
}

/** A translation's fields, read and edited by the paths of its original. None while they cannot be read. */
export function translatedValues(file: string, text: string, wording: Wording): TranslatedValues | undefined {
  const own = fieldValues(file, text);
  if (!own) return undefined;
  const { value: words, pairs, strays } = readAgainst(wording, own.value);

  function inOriginal(path: Path): Path {
    if (strays.some((stray) => isWithin(path, stray.path))) return [STRAY, ...path];
    const [mine = [], theirs = []] = pairs.findLast(([above]) => isWithin(path, above)) ?? [];
    return [...theirs, ...path.slice(mine.length)];
  }

  return {
    value: { words, strays },
    pathAt(offset) {
      const path = own.pathAt(offset);
      return path && inOriginal(path);
    },
    patchesFor(edit) {
      const [first, ...path] = edit.path;
      const edits = first === STRAY ? [{ ...edit, path }] : translatedEdits(wording, own.value, edit);
      const after = edits.reduce(
        (now, each) =>
          applyPatches(now, (now === text ? own : fieldValues(file, now))?.patchesFor(each) ?? []),
        text,
      );
      return difference(text, after);
    },
  };
}
