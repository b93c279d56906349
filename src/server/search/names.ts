import { collections, sharedWords } from '../../model/collections/index.ts';
import type { SiteData } from '../../model/data/index.ts';
import type { Passage } from '../../model/manifest.ts';
import { wordsIn } from './words.ts';

/** What the site calls a page or a section, in plain words. */
export interface Name {
  name: string;
  passage: Passage;
}

/** Each page's title, and the words of the main links, such as Products for a list on the home page. Shortest first. */
export function namesOf(passages: Passage[], data: SiteData): Name[] {
  const { whoWeAre, services, industries, insights, connect, links, action, footer, legal } = data.navigation;
  const labelled = [
    ...Object.values(collections).flatMap((collection) => sharedWords(collection, data).parent ?? []),
    ...[whoWeAre, services, industries, insights, connect, action],
    ...links,
    ...footer.flatMap((column) => column.links),
    ...legal,
  ];
  return [
    ...passages.flatMap((passage) => (passage.kind === 'opening' ? [{ name: passage.title, passage }] : [])),
    ...labelled.flatMap(({ label, link }) => {
      const there = passages.filter(({ url }) => url === link);
      const passage = there.find(({ heading }) => heading === label) ?? there[0];
      return passage ? [{ name: label, passage }] : [];
    }),
  ]
    .map(({ name, passage }) => ({ name: wordsIn(name).join(' '), passage }))
    .sort((a, b) => a.name.length - b.name.length);
}
