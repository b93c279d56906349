import type { Manifest } from '../../../model/manifest.ts';
import { isLatin, spellingsIn } from '../../search/translated/sounds.ts';
import { translationFor, translationsOf, type Translation } from '../../search/translated/translation.ts';
import { isGrammar } from '../reading/grammar.ts';

/** In Latin letters, one word may be a name or a typo. */
const LEAST_IN_LATIN = 1.5;
/** Close languages share many words, so the page's own gives way only to a clear lead. */
const CLEAR_LEAD = 1.3;

/** The language in which to answer: the one that a message is plainly in, or else the page's. None for the site's own. */
export function languageOf(
  message: string,
  pageLanguage: string | undefined,
  manifest: Manifest,
): Translation | undefined {
  const translations = translationsOf(manifest);
  const ofPage = translationFor(pageLanguage, manifest);
  const spellings = spellingsIn(message);
  const scoreOf = (translation: Translation): number =>
    translation.glosser.familiarity(message) + (translation === ofPage ? CLEAR_LEAD : 0);
  const ownShare = ({ find }: Translation): number => find(message)[0]?.coverage ?? 0;
  const [best] = translations.toSorted((a, b) => scoreOf(b) - scoreOf(a) || ownShare(b) - ownShare(a));
  if (!best || ofPage) return best;

  const inOtherScript = spellings.filter((spelling) => !isLatin(spelling)).length;
  const english = spellings.filter((spelling) => isGrammar(spelling) && !best.glosser.lists(spelling)).length;
  const isPlain =
    inOtherScript > 0
      ? inOtherScript > english && (scoreOf(best) > 0 || ownShare(best) > 0)
      : scoreOf(best) >= LEAST_IN_LATIN + english;
  return isPlain ? best : undefined;
}
