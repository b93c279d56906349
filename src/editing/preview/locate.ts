// The blocks know nothing of the editor, so pressed words are found again by searching the files for them.
import { translationOf } from '../../common/languages.ts';
import { LineIndex } from '../../load/read/positions.ts';
import type { Edition, Survey } from '../../load/survey.ts';
import { wordsIn } from '../../load/translations/words.ts';
import type { Place, Pressed } from '../../model/editor/preview.ts';
import { FACT_MARK, fillFacts } from '../../model/facts.ts';
import { isWithin } from '../../patch/patch.ts';
import { bodyStart } from '../../patch/yaml/frontmatter.ts';
import { fieldValues } from '../../patch/yaml/values.ts';
import { editionOf } from '../translations/standing.ts';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** What can stand between two words of a text and not show: marks, and the address of a link. */
const BETWEEN = String.raw`(?:\]\([^)\s]*\)|&\w+;|[^\p{L}\p{M}\p{N}]){0,40}?`;
/** Enough to tell any two texts apart. */
const MOST_WORDS = 12;
const NEAR = 200;

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** A file's text with its facts filled in, and the way back to an offset in the file. */
function shownText(text: string, facts: Survey['facts']): { shown: string; offsetOf(index: number): number } {
  const marks: { start: number; end: number; typedStart: number; typedEnd: number }[] = [];
  let grown = 0;
  const shown = text.replace(FACT_MARK, (mark, _id, typedStart: number) => {
    const value = fillFacts(mark, facts);
    const start = typedStart + grown;
    marks.push({ start, end: start + value.length, typedStart, typedEnd: typedStart + mark.length });
    grown += value.length - mark.length;
    return value;
  });
  function offsetOf(index: number): number {
    const mark = marks.findLast(({ start }) => start <= index);
    if (!mark) return index;
    return index < mark.end ? mark.typedStart : mark.typedEnd + index - mark.end;
  }
  return { shown, offsetOf };
}

/** The stretch of the file that draws the section round the words, if it is the file's own. */
function sectionOf({ entries, texts }: Survey, file: string, ids: string[]): [number, number] | undefined {
  const outline = entries.find((entry) => entry.file === file)?.outline ?? [];
  const part = ids.flatMap((id) => outline.find((one) => one.id === id) ?? [])[0];
  if (!part) return undefined;
  const next = outline.slice(outline.indexOf(part) + 1).find(({ id, depth }) => id && depth <= part.depth);
  const index = new LineIndex(texts.get(file) ?? '');
  return [index.offsetOf(part), next ? index.offsetOf(next) : Infinity];
}

/** Words that a translation leaves to its original are translated there. What the two share stays where it is. */
function inTranslation(place: Place, { texts }: Survey, edition: Survey | Edition): Place {
  const translation =
    'standings' in edition && edition.standings.find(({ original }) => original.file === place.file);
  const pressed = translation && fieldValues(place.file, texts.get(place.file) ?? '')?.pathAt(place.offset);
  if (!translation || !pressed) return place;
  const words = wordsIn(translation.original.partial, translation.schema).find(({ path }) =>
    isWithin(pressed, path),
  );
  return words ? { file: translation.file, offset: 0, path: pressed } : place;
}

/** Where pressed words are edited. If they stand in no file, it is the section that draws them. */
export function locate(survey: Survey, openFile: string, pressed: Pressed): Place | undefined {
  const edition = editionOf(openFile, survey);
  const section = sectionOf(edition, openFile, pressed.ids);
  const all = [...pressed.words.matchAll(WORD)];
  const pressedIndex = Math.max(
    0,
    all.findLastIndex(({ index }) => index <= pressed.offset),
  );
  const first = Math.max(0, Math.min(pressedIndex - MOST_WORDS / 2, all.length - MOST_WORDS));
  const sought = all.slice(first, first + MOST_WORDS);
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{M}\p{N}])${sought.map(([word]) => `(${word})`).join(BETWEEN)}(?![\p{L}\p{M}\p{N}])`,
    'dgiu',
  );
  const neighbours = new Set([...wordsOf(pressed.before).slice(-8), ...wordsOf(pressed.after).slice(0, 8)]);

  const otherPages = new Set(
    [...survey.pages, ...edition.pages].map(({ file }) => file).filter((file) => file !== openFile),
  );
  // Of two that match as well the first is taken, so a translation comes before its original.
  const originals = [...survey.texts].filter(([file]) => !translationOf(file));
  const texts = edition === survey ? originals : [...edition.texts, ...originals];
  let best = section && { file: openFile, offset: section[0], score: 0 };
  for (const [file, text] of sought.length > 0 ? texts : []) {
    // Of another page, only the fields can show here.
    const showing = otherPages.has(file) ? text.slice(0, bodyStart(text)) : text;
    const { shown, offsetOf } = shownText(showing, edition.facts);
    for (const match of shown.matchAll(pattern)) {
      const [before, after] = [match.index, match.index + match[0].length];
      const [left, right] = [
        shown.slice(Math.max(0, before - NEAR), before),
        shown.slice(after, after + NEAR),
      ];
      const isWhole =
        /(^|\n|[:=>|#*[,-])[ "'*_]*$/.test(left) && /^[^\p{L}\p{N}\n]*?($|[\n"<|*\],])/u.test(right);
      const nearby = new Set(wordsOf(`${left} ${right}`).filter((word) => neighbours.has(word))).size;
      const [wordStart, wordEnd] = match.indices?.[pressedIndex - first + 1] ?? [before, after];
      const within = Math.max(0, pressed.offset - (all[pressedIndex]?.index ?? 0));
      const offset = offsetOf(Math.min(wordStart + within, wordEnd));
      const isOpen = file === openFile;
      const isInSection = isOpen && section && offset >= section[0] && offset < section[1];
      const isKey = /^:\s/.test(right) && /(^|\n)[ -]*$/.test(left);
      const hasSameCapitals = sought.every(([word], index) => word === match[index + 1]);
      const score =
        (hasSameCapitals ? nearby : -6) +
        (isWhole && !isKey ? 8 : 0) +
        (isInSection ? 8 : isOpen && !section ? 5 : 0) +
        sought.length -
        5;
      if (score > (best?.score ?? 0)) best = { file, offset, score };
    }
  }
  return best && inTranslation({ file: best.file, offset: best.offset }, survey, edition);
}
