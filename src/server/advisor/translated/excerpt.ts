import type { Passage } from '../../../model/manifest.ts';
import type { Translation } from '../../search/translated/translation.ts';
import { excerptAt, type Excerpt } from '../answers/finding.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { counterpartOf } from './counterpart.ts';
import { setSentencesOf } from './set-sentences.ts';

/** An excerpt in the translation's words. None when it has no sound translation. */
export function translateExcerpt(
  { text, from }: Excerpt,
  translation: Translation,
  knowledge: Knowledge,
): Excerpt | undefined {
  const all = setSentencesOf(translation, knowledge);
  const isListed = !from || from.passage.kind === 'data' || from.passage.kind === 'opening';
  const set = (isListed ? all.filter(({ original }) => text.includes(original)) : []).sort(
    (a, b) => text.indexOf(a.original) - text.indexOf(b.original),
  );
  const quoted = set.reduce((rest, { original }) => rest.replace(original, ''), text).trim();
  const counterpart = from && translation.counterparts.get(from.passage);
  const words = quoted && from && counterpart && counterpartOf(quoted, from.passage, counterpart);
  if (words) return excerptAt(counterpart, [words, ...set.map(({ translated }) => translated)].join(' '));
  return setOnly(text, counterpart);

  /** The page of a tool may not be translated, and its line in the price list says much the same. */
  function setOnly(whole: string, shown: Passage | undefined): Excerpt | undefined {
    const thing = knowledge.priced.find(
      ({ price, page, amounts }) =>
        whole.includes(price) ||
        (page?.title === from?.passage.title && amounts.some((sum) => whole.includes(sum))),
    );
    const meant =
      quoted && thing
        ? all.filter(({ original }) => [thing.price, thing.description].includes(original))
        : set;
    if (meant.length === 0 || (quoted && !thing)) return undefined;
    return excerptAt(shown ?? meant[0]?.shownAt, meant.map(({ translated }) => translated).join(' '));
  }
}
