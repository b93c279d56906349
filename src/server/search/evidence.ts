import type { Passage } from '../../model/manifest.ts';
import { isEverydayTerm } from './english.ts';
import type { Concept } from './query.ts';
import type { SiteIndex, Topic } from './site-index.ts';

/** Where the site has one concept of a question. */
export interface Evidence {
  /** Higher for a concept that few pages have. */
  weight: number;
  inPassage: Map<Passage, number>;
  inTopic: Map<Topic, number>;
  /** What it adds to each topic that has it as a title or keyword. */
  naming: Map<Topic, number>;
}

export const TITLE = 0.75;
const KEYWORD = 0.6;
/** Someone who names a page is best answered by its opening, so this beats any section. */
const OPENING_OF_TITLE = 0.6;
/** "Cost" is on most pages, and still says what the visitor wants. */
const LEAST_WEIGHT_OF_A_NAME = 1.7;

const EVERYDAY_DISCOUNT = 0.6;
/** A term is common when more than this share of the passages have it. */
const COMMON_SHARE = 0.06;

const isWithin = (terms: string[], name: string[]): boolean => terms.every((term) => name.includes(term));

function keepHighest<Key>(map: Map<Key, number>, key: Key, value: number): void {
  if (value > (map.get(key) ?? 0)) map.set(key, value);
}

/** Half of "machine shop" does not name it: every term must be somewhere in the question. */
function namingOf(
  { title, keywords, isQuestion }: Topic,
  wording: string[],
  asked: string[],
  isCommon: boolean,
): number {
  const isNamed = (name: string[]): boolean => isWithin(wording, name) && isWithin(name, asked);
  if (isNamed(title)) return TITLE;
  if (keywords.some(isNamed)) return KEYWORD;
  // Nobody repeats a question of the FAQ word for word, so a part of one counts, if it is more than "AI".
  if (!isQuestion || !isWithin(wording, title)) return 0;
  const share = title.filter((term) => asked.includes(term)).length / title.length;
  return isCommon && share <= 0.5 ? 0 : 0.45 + 0.3 * share;
}

function weightOf(concept: Concept, holders: number, naming: Evidence['naming'], topics: number): number {
  const rarity = Math.log(1 + topics / Math.max(holders, 3));
  if ([...naming.keys()].some(({ isQuestion }) => !isQuestion))
    return Math.max(rarity, LEAST_WEIGHT_OF_A_NAME);
  const isEveryday =
    holders > 0 && naming.size === 0 && concept.flat().length === 1 && concept.flat().every(isEverydayTerm);
  return isEveryday ? rarity * EVERYDAY_DISCOUNT : rarity;
}

/** `asked` holds the terms of the whole question. */
export function evidenceFor(concept: Concept, asked: string[], index: SiteIndex): Evidence {
  const inPassage = new Map<Passage, number>();
  const inTopic = new Map<Topic, number>();
  const naming = new Map<Topic, number>();
  for (const wording of concept) {
    const found = wording.map(index.find);
    const isCommon = found.every(({ size }) => size > index.passages.length * COMMON_SHARE);
    for (const passage of found[0]?.keys() ?? []) {
      let strength = Math.min(...found.map((holders) => holders.get(passage) ?? 0));
      if (strength === 0) continue;
      const topic = index.topicOf(passage);
      if (passage === topic.opening) {
        const earned = namingOf(topic, wording, asked, isCommon);
        keepHighest(naming, topic, earned);
        if (earned && isWithin(wording, topic.title)) strength = OPENING_OF_TITLE;
      }
      keepHighest(inPassage, passage, strength);
      keepHighest(inTopic, topic, strength);
    }
  }
  return { weight: weightOf(concept, inTopic.size, naming, index.topicCount), inPassage, inTopic, naming };
}
