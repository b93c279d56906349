import type { SearchResult } from '../../model/answers.ts';
import type { Passage } from '../../model/manifest.ts';
import { excerptOf, urlOf } from './excerpt.ts';
import { parseQuery } from './query.ts';
import { rank } from './rank.ts';
import { addressOf, type SiteIndex } from './site-index.ts';
import { wordsIn } from './words.ts';

const MOST_RESULTS = 8;
const MOST_FROM_A_PAGE = 2;
const LEAST_COVERAGE = 0.4;
const EXCERPT_LENGTH = 170;

/** Someone who types the start of a name wants that place, even for a word that ranking ignores: "about". */
function placesNamed(text: string, { names }: SiteIndex): Passage[] {
  const typed = wordsIn(text).join(' ');
  return names.flatMap(({ name, passage }) => (typed && name.startsWith(typed) ? [passage] : []));
}

function withoutRepeats(passages: Passage[]): Passage[] {
  const kept: Passage[] = [];
  for (const passage of passages) {
    const samePage = kept.filter((other) => addressOf(other) === addressOf(passage));
    if (samePage.length < MOST_FROM_A_PAGE && !samePage.some(({ url }) => url === passage.url))
      kept.push(passage);
    if (kept.length === MOST_RESULTS) break;
  }
  return kept;
}

export function searchSite(text: string, index: SiteIndex): SearchResult[] {
  const query = parseQuery(text, index.language, { unfinished: /[\p{L}\p{M}]$/u.test(text) });
  const ranking = rank(query, index);
  const ranked = ranking.matches
    .filter(({ coverage }) => coverage >= LEAST_COVERAGE)
    .map(({ passage }) => passage);
  return withoutRepeats([...placesNamed(text, index), ...ranked]).map((passage) => ({
    title: passage.title,
    url: urlOf(passage, ranking),
    section: passage.heading,
    excerpt: excerptOf(passage, ranking, EXCERPT_LENGTH)
      .replaceAll('\n', ' · ')
      .replace(/([.?!]) ·/g, '$1'),
  }));
}
