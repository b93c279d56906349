import { memoise } from '../../common/values.ts';
import type { Page } from '../site.ts';

type Tagged = Page<{ tags: string[]; category: string }>;

const tagsOf = ({ fields }: Tagged): string[] => fields.tags.map((tag) => tag.toLowerCase());

/** Every page asks about every other, so each tag's pages are found once. */
const placesByTag = memoise((pages: Tagged[]) => {
  const places = new Map<string, number[]>(pages.flatMap(tagsOf).map((tag) => [tag, []]));
  for (const [place, page] of pages.entries()) for (const tag of tagsOf(page)) places.get(tag)?.push(place);
  return places;
});

/** Shared tags count for more than a shared category; the first in the list wins a tie. */
export function closestTo<One extends Tagged>(page: One, all: One[], count: number): One[] {
  const shared = new Uint16Array(all.length);
  for (const tag of new Set(tagsOf(page)))
    for (const place of placesByTag(all).get(tag) ?? []) shared[place] = (shared[place] ?? 0) + 1;
  const byScore: One[][] = [];
  all.forEach((other, place) => {
    const score = 2 * (shared[place] ?? 0) + Number(other.fields.category === page.fields.category);
    const tied = (byScore[score] ??= []);
    if (tied.length < count && other.file !== page.file) tied.push(other);
  });
  return byScore.reverse().flat().slice(0, count);
}
