import type { SearchResult } from '../../model/answers.ts';
import type { Passage } from '../../model/manifest.ts';
import { excerptOf, urlOf } from './excerpt.ts';
import type { Name } from './names.ts';
import { parseQuery } from './query.ts';
import { rank, withoutRepeats, type Ranking } from './rank.ts';
import type { SiteIndex } from './site-index.ts';
import { wordsIn } from './words.ts';

const MOST_RESULTS = 8;
const MOST_FROM_A_PAGE = 2;
const LEAST_COVERAGE = 0.4;
const EXCERPT_LENGTH = 170;

/** Someone who types the start of a name wants that place, even for a word that ranking ignores: "about". */
export function placesNamed(text: string, names: Name[]): Passage[] {
  const typed = wordsIn(text).join(' ');
  return names.flatMap(({ name, passage }) => (typed && name.startsWith(typed) ? [passage] : []));
}

export function findPassages(text: string, index: SiteIndex): { found: Passage[]; ranking: Ranking } {
  const query = parseQuery(text, index.language, { unfinished: /[\p{L}\p{M}]$/u.test(text) });
  const ranking = rank(query, index);
  const ranked = ranking.matches
    .filter(({ coverage }) => coverage >= LEAST_COVERAGE)
    .map(({ passage }) => passage);
  return { found: [...placesNamed(text, index.names), ...ranked], ranking };
}

export const bestResults = (found: Passage[]): Passage[] =>
  withoutRepeats(found, MOST_RESULTS, MOST_FROM_A_PAGE);

export const resultOf = (passage: Passage, ranking: Ranking): SearchResult => ({
  title: passage.title,
  url: urlOf(passage, ranking),
  section: passage.heading,
  excerpt: excerptOf(passage, ranking, EXCERPT_LENGTH)
    .replaceAll('\n', ' · ')
    .replace(/([.?!।]) ·/g, '$1'),
});

export function searchSite(text: string, index: SiteIndex): SearchResult[] {
  const { found, ranking } = findPassages(text, index);
  return bestResults(found).map((passage) => resultOf(passage, ranking));
}
