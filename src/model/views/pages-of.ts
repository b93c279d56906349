import type { PageCollection } from '../collections/index.ts';
import type { PageOf, Site } from '../site.ts';

export function pagesOf<Name extends PageCollection>(site: Site, collection: Name): PageOf<Name>[] {
  return site.pages.filter((page) => page.collection === collection) as PageOf<Name>[];
}
