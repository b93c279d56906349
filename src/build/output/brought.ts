import { together, type Brought } from '../../blocks/define.ts';
import { blocks } from '../../blocks/index.ts';
import { isRecord } from '../../common/values.ts';
import type { BlockUse, Site } from '../../model/site.ts';

/** Keys that hold the name of a file or an icon, or a link. */
const NOT_WORDS = /^(iconName|imageFile|bodyOf|id|address|link|href)$/;

/** All the words in some data: a line for each item of a list. */
function linesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => linesOf(item).join(' · ')).filter(Boolean);
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, part]) => (NOT_WORDS.test(key) ? [] : linesOf(part)));
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

/** The words that a block brings to a page from other files, which the page's own text does not hold. */
export function broughtBy({ name, props }: Pick<BlockUse, 'name' | 'props'>, site: Site): Brought[] {
  const { data, reads } = blocks.get(name) ?? {};
  if (!data || reads?.as === 'nothing') return [];
  return reads?.brings?.(data(site, props), site) ?? together(linesOf(data(site, props)));
}
