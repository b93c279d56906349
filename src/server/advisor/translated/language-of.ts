import type { Manifest } from '../../../model/manifest.ts';
import { originalWordsOf } from '../../search/translated/original-words.ts';
import { ownPagesOf } from '../../search/translated/own-pages.ts';
import { isLatin, spellingsIn } from '../../search/translated/sounds.ts';
import { translationFor, translationsOf, type Translation } from '../../search/translated/translation.ts';

/** In Latin letters, one word may be a name or a typo. */
const LEAST_IN_LATIN = 1.5;
/** Close languages share many words, so the page's own gives way only to a clear lead. */
const CLEAR_LEAD = 1.3;
/** Of the words that are not English. */
const LEAST_FAMILIAR = 0.5;

/** Unicode gives each script of India 128 places. */
const blockOf = (word: string): number => word.charCodeAt(0) >> 7;

/** The language that a message is plainly in, or else the page's. None for the site's own. */
export function languageOf(
  message: string,
  pageLanguage: string | undefined,
  manifest: Manifest,
): Translation | undefined {
  if (manifest.translations.length === 0) return undefined;
  const ofPage = translationFor(pageLanguage, manifest);
  const spellings = spellingsIn(message);
  const foreign = spellings.filter((spelling) => !originalWordsOf(manifest).has(spelling));
  if (foreign.length === 0) return ofPage;

  const inOtherScript = foreign.filter((spelling) => !isLatin(spelling));
  const [best] = translationsOf(manifest)
    .filter(({ edition }) => inOtherScript.every((word) => blockOf(word) === blockOf(edition.language.name)))
    .map((translation) => {
      const familiar = translation.glosser.familiarity(message);
      // With no glossary to go by, a language is known by its pages.
      const onPages =
        inOtherScript.length > 0 && familiar < CLEAR_LEAD
          ? (ownPagesOf(translation).find(message)[0]?.coverage ?? 0)
          : 0;
      return {
        translation,
        familiar,
        onPages,
        score: familiar + onPages / 2 + (translation === ofPage ? CLEAR_LEAD : 0),
      };
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return ofPage;

  const { translation, familiar, onPages } = best;
  const english = translation.glosser.englishIn(message);
  const isFamiliar = familiar >= foreign.length * LEAST_FAMILIAR;
  const isPlain =
    inOtherScript.length > 0
      ? inOtherScript.length > english && (isFamiliar || !ofPage) && familiar + onPages > 0
      : isFamiliar && familiar >= LEAST_IN_LATIN + english;
  return isPlain ? translation : ofPage;
}
