import { memoise } from '../../../common/values.ts';
import type { SearchResult } from '../../../model/answers.ts';
import type { Passage } from '../../../model/manifest.ts';
import { namesOf } from '../names.ts';
import { withoutRepeats } from '../rank.ts';
import { bestResults, findPassages, placesNamed, resultOf } from '../search.ts';
import type { SiteIndex } from '../site-index.ts';
import { ownPagesOf } from './own-pages.ts';
import type { Translation } from './translation.ts';

const LEAST_COVERAGE = 0.6;
/** Leaves room for the pages that are not translated. */
const MOST_TRANSLATED = 6;

/** A menu in this language names pages in both. */
const namesIn = memoise(({ written, edition }: Translation) =>
  memoise(({ passages }: SiteIndex) => namesOf([...written, ...passages], edition.data)),
);

/** Translated pages come first, and then the others, under their cards' words where those are translated. */
export function searchTranslated(typed: string, index: SiteIndex, translation: Translation): SearchResult[] {
  const { glosser, counterparts, cardOf, edition } = translation;
  const { find, complete } = ownPagesOf(translation);
  // The space at the end marks the last word as finished.
  const meaningOf = (words: string): string =>
    glosser
      .clausesOf(words)
      ?.flatMap((clause) => clause.words.map(({ meaning }) => `${meaning} `))
      .join('') ?? words;

  const text = complete(typed);
  const { found, ranking } = findPassages(meaningOf(text), index);
  const all = [
    ...placesNamed(typed, namesIn(translation)(index)),
    ...found,
    ...find(text).flatMap(({ item, coverage }) => (coverage >= LEAST_COVERAGE ? item : [])),
  ].map((passage) => counterparts.get(passage) ?? cardOf(passage) ?? passage);

  const own = new Set<Passage>(edition.passages);
  const translated = bestResults(all.filter((passage) => own.has(passage)));
  const others = withoutRepeats(
    all.filter((passage) => !own.has(passage)),
    Infinity,
  );
  // A translated line is worth what its words mean.
  const worthOf = (line: string): number => ranking.worthOf(meaningOf(line));
  return bestResults([...translated.slice(0, MOST_TRANSLATED), ...others, ...translated])
    .sort((a, b) => Number(own.has(b)) - Number(own.has(a)))
    .map((passage) => resultOf(passage, { ...ranking, worthOf }));
}
