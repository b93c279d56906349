import { isOwnPage, ownListed } from '../../model/languages.ts';
import type { Edition, Passage } from '../../model/manifest.ts';
import type { Site } from '../../model/site.ts';
import { placedPassages } from './passages.ts';

/** A translation's passages, each with its original, and the openings of the pages that only have translated cards. */
export function translatedPassages(site: Site, original: Site): Pick<Edition, 'passages' | 'cards'> {
  const originals = new Map(
    placedPassages(original).flatMap(({ places }, at) => places.map((place) => [place, at] as const)),
  );
  const passages = placedPassages({ ...site, listed: ownListed(site) }).map(({ passage, places }) => ({
    ...passage,
    original: places.map((place) => originals.get(place)).find((at) => at !== undefined),
  }));
  const cards = site.listed
    .filter((page, at) => !isOwnPage(page, site) && page.fields !== original.listed[at]?.fields)
    .map(({ address, collection, fields: { title, description = '' } }): Passage => ({
      url: address,
      collection,
      kind: 'opening',
      title,
      heading: '',
      text: description,
      keywords: [],
    }));
  return { passages, cards };
}
