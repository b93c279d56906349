import type { CollectionName } from '../model/collections/index.ts';
import type { Entry } from '../model/site.ts';
import type { OutlinePart } from './read/outline.ts';

type AnyEntry = Entry<CollectionName>;

/** Describes an outline whose facts are filled in and whose parts have their ids. */
export function describeOutline(
  outline: OutlinePart[],
): Pick<AnyEntry, 'headings' | 'sections' | 'blockAnchors' | 'words'> {
  const titleOf = ({ title }: OutlinePart): string => title.replace(/\s+/g, ' ');
  const allText = outline.flatMap(({ title, lines }) => [title, ...lines]).join(' ');
  return {
    headings: outline.flatMap((part) =>
      part.id
        ? [{ depth: part.depth, id: part.id, text: titleOf(part), line: part.line, column: part.column }]
        : [],
    ),
    sections: outline
      .filter(({ lines }) => lines.length > 0)
      .map((part) => ({
        anchor: part.id ?? '',
        heading: titleOf(part),
        text: part.lines.join('\n'),
        steps: part.steps,
      })),
    blockAnchors: Object.fromEntries(
      outline.flatMap((part) => part.blocks?.map((name) => [name, part.id ?? '']) ?? []).reverse(),
    ),
    words: allText.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
  };
}

export function statusOf(
  { draft, date = '' }: { draft?: boolean; date?: string },
  today: string,
): AnyEntry['status'] {
  if (draft) return 'draft';
  return date > today ? 'scheduled' : 'published';
}

/** The calendar day at that moment in that zone, as YYYY-MM-DD. */
export const dayIn = (timeZone: string, moment: Date): string =>
  moment.toLocaleDateString('sv-SE', { timeZone });

/** Newest first for dated entries; otherwise by `order`, then by file. */
export function inListingOrder(a: AnyEntry, b: AnyEntry): number {
  const dateOf = ({ fields }: AnyEntry): string => ('date' in fields ? fields.date : '');
  const orderOf = ({ fields }: AnyEntry): number =>
    ('order' in fields ? fields.order : undefined) ?? Number.MAX_SAFE_INTEGER;
  return dateOf(b).localeCompare(dateOf(a)) || orderOf(a) - orderOf(b) || a.file.localeCompare(b.file);
}
