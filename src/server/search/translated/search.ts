import type { SearchResult } from '../../../model/answers.ts';
import type { Passage } from '../../../model/manifest.ts';
import { bestResults, findPassages, resultOf } from '../search.ts';
import { withoutRepeats } from '../rank.ts';
import type { SiteIndex } from '../site-index.ts';
import type { Translation } from './translation.ts';

const LEAST_COVERAGE = 0.6;
/** With this much of a title typed, that page is what is wanted. */
const NAMED = 0.5;
/** Leaves room for the pages that are not translated. */
const MOST_TRANSLATED = 6;

/** Translated pages come first, and then the others, under their cards' words where those are translated. */
export function searchTranslated(text: string, index: SiteIndex, translation: Translation): SearchResult[] {
  const { glosser, counterparts, cardOf, find, edition } = translation;
  const clauses = glosser.clausesOf(text);
  const glossed = clauses?.flatMap(({ words }) => words.map(({ meaning }) => meaning)).join(' ');
  const { found, ranking } = findPassages(glossed === undefined ? text : `${glossed} `, index);
  const direct = find(text, { unfinished: /[\p{L}\p{M}]$/u.test(text) }).filter(
    ({ coverage }) => coverage >= LEAST_COVERAGE,
  );
  const all = [
    ...direct.filter(({ item, echo }) => item.kind === 'opening' && echo >= NAMED).map(({ item }) => item),
    ...found.map((passage) => counterparts.get(passage) ?? cardOf(passage) ?? passage),
    ...direct.map(({ item }) => item),
  ];
  const own = new Set(edition.passages);
  const [translated, others] = [all.filter((one) => own.has(one)), all.filter((one) => !own.has(one))];
  const first = bestResults(translated);
  const ordered = [...first.slice(0, MOST_TRANSLATED), ...withoutRepeats(others, Infinity), ...first];
  const shown = bestResults(ordered).sort((a, b) => Number(own.has(b)) - Number(own.has(a)));

  // A translated line is worth what its words mean.
  const meaningOf = (line: string): string =>
    glosser
      .clausesOf(line)
      ?.flatMap(({ words }) => words.map(({ meaning }) => meaning))
      .join(' ') ?? line;
  const worthOf = (line: string): number => ranking.worthOf(meaningOf(line));
  return shown.map((passage: Passage) => resultOf(passage, { ...ranking, worthOf }));
}
