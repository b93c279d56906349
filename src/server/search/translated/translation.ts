import { codeOf } from '../../../common/languages.ts';
import { memoise } from '../../../common/values.ts';
import type { Edition, Manifest, Passage } from '../../../model/manifest.ts';
import { addressOf } from '../site-index.ts';
import { createGlosser, type Glosser } from './gloss.ts';
import { originalWordsOf } from './original-words.ts';

/** The site in a further language, as search and the advisor see it. */
export interface Translation {
  edition: Edition;
  glosser: Glosser;
  /** The translation of each passage that has one. */
  counterparts: Map<Passage, Passage>;
  /** The translated opening of a passage's page, where only that page's cards are translated. */
  cardOf(passage: Passage): Passage | undefined;
  /** The passages that are in this language, cards included. */
  written: Passage[];
}

function learn(edition: Edition, manifest: Manifest): Translation {
  const { passages, cards = [], data } = edition;
  const glosser = createGlosser(data.synonyms.glossary, originalWordsOf(manifest));
  const pairs = passages.flatMap((passage) => {
    const original = manifest.passages[passage.original ?? -1];
    // A question of the FAQ shows on a translated page whether it is translated or not.
    return original && original.text !== passage.text ? [[original, passage] as const] : [];
  });
  const written = passages.filter(({ original, text }) => manifest.passages[original ?? -1]?.text !== text);
  return {
    edition,
    glosser,
    counterparts: new Map(pairs),
    cardOf: (passage) => cards.find(({ url }) => url === addressOf(passage)),
    written: [...written, ...cards],
  };
}

const learnt = memoise((manifest: Manifest) => memoise((edition: Edition) => learn(edition, manifest)));

/** Each is worked out once for each build, when first needed. */
export const translationsOf = (manifest: Manifest): Translation[] =>
  manifest.translations.map(learnt(manifest));

/** None for the site's own language, or one that it lacks. */
export function translationFor(tag: string | undefined, manifest: Manifest): Translation | undefined {
  const edition = manifest.translations.find(({ language }) => language.code === codeOf(tag ?? ''));
  return edition && learnt(manifest)(edition);
}
