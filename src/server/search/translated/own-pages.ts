import { memoise } from '../../../common/values.ts';
import type { Passage } from '../../../model/manifest.ts';
import { isGrammar } from '../../advisor/reading/grammar.ts';
import { ownFinder, type OwnFinder } from './own-words.ts';
import { isLatin, spellingsIn } from './sounds.ts';
import type { Translation } from './translation.ts';

export interface OwnPages {
  find: OwnFinder<Passage>;
  /** With its last word finished, if that is only the start of one on these pages or in the glossary. */
  complete(query: string): string;
}

/** The start of a word is far likelier to be that of a title or a keyword. */
const SUBJECT_WEIGHT = 20;

/** The index of a translation's own words. An English question never needs it. */
export const ownPagesOf = memoise(({ written, glosser, edition }: Translation): OwnPages => {
  const counts = new Map<string, number>();
  function count(texts: string[], weight: number): void {
    for (const word of texts.flatMap(spellingsIn)) counts.set(word, (counts.get(word) ?? 0) + weight);
  }
  for (const { title, heading, text, keywords } of written) {
    count([heading, text], 1);
    count([title, ...keywords], SUBJECT_WEIGHT);
  }
  count(Object.values(edition.data.synonyms.glossary.words).flat(), 1);
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);

  const entries = written.map((passage) => ({
    item: passage,
    name: passage.kind === 'opening' ? passage.title : passage.heading,
    text: [passage.title, ...passage.keywords, passage.text].join('\n'),
  }));
  return {
    find: ownFinder(entries, glosser),
    complete(query) {
      const words = spellingsIn(query);
      const last = words.at(-1) ?? '';
      // The search in the site's own language finishes a word in Latin letters.
      if (!/[\p{L}\p{M}]$/u.test(query) || isLatin(last) || counts.has(last)) return query;
      return [
        ...words.slice(0, -1),
        commonestFirst.find(
          (word) => word.startsWith(last) && !isGrammar(glosser.wordsOf(word)[0]?.meaning ?? ''),
        ) ?? last,
      ].join(' ');
    },
  };
});
