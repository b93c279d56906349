import GithubSlugger from 'github-slugger';
import type { CollectionName } from '../schema/collections/index.ts';
import type { Entry } from '../schema/site.ts';
import type { OutlinePart } from './read/outline.ts';

type AnyEntry = Entry<CollectionName>;

/** Gives ids to an outline whose facts are filled in, and counts its words. */
export function describeOutline(
  outline: OutlinePart[],
): Pick<AnyEntry, 'headings' | 'sections' | 'blockAnchors' | 'words'> {
  // Headings take their ids first and in order, which is what rehype-slug does when the page compiles.
  const slugger = new GithubSlugger();
  const ids = new Map<OutlinePart, string>();
  for (const kind of ['heading', 'section']) {
    for (const part of outline) {
      if (part.kind === kind) ids.set(part, part.id ?? (part.title && slugger.slug(part.title)));
    }
  }
  const idOf = (part: OutlinePart): string => ids.get(part) ?? '';
  const allText = outline.flatMap(({ title, lines }) => [title, ...lines]).join(' ');
  return {
    headings: outline
      .filter(idOf)
      .map((part) => ({ depth: part.depth, id: idOf(part), text: part.title, line: part.line })),
    sections: outline
      .filter(({ lines }) => lines.length > 0)
      .map((part) => ({ anchor: idOf(part), heading: part.title, text: part.lines.join('\n') })),
    blockAnchors: Object.fromEntries(
      outline.flatMap((part) => part.blocks?.map((name) => [name, idOf(part)]) ?? []).reverse(),
    ),
    words: allText.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
  };
}

export function statusOf(fields: AnyEntry['fields'], today: string): AnyEntry['status'] {
  if (fields.draft) return 'draft';
  return 'date' in fields && fields.date > today ? 'scheduled' : 'published';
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
