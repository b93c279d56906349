import { LRUCache } from 'lru-cache';
import MiniSearch from 'minisearch';
import { memoise } from '../../common/values.ts';
import { definitionOf } from '../../model/collections/index.ts';
import type { Manifest, Passage } from '../../model/manifest.ts';
import { learnLanguage, type Language } from './language.ts';
import { namesOf, type Name } from './names.ts';

/** The passages that are about one thing: a page, or one question of the FAQ. */
export interface Topic {
  opening: Passage;
  isQuestion: boolean;
  /** The terms of its title and of each keyword. */
  title: string[];
  keywords: string[][];
}

export interface SiteIndex {
  language: Language;
  passages: Passage[];
  topicCount: number;
  names: Name[];
  /** The passages that hold a term, each with how much it is about it, from 0 to 1. */
  find(term: string): Map<Passage, number>;
  topicOf(passage: Passage): Topic;
}

export const addressOf = ({ url }: Pick<Passage, 'url'>): string => url.replace(/#.*/, '');

/** The words that say what a passage is about, as against those that it merely uses. */
const labelOf = ({ kind, title, heading, keywords }: Passage): string =>
  [kind === 'opening' ? title : heading, ...keywords].join('\n');

/** A keyword brings up its page, but the passage to quote is one that uses the word. */
function strengthOf({ kind, collection }: Passage, fields: string[]): number {
  const isOpening = kind === 'opening';
  if (!fields.includes('label')) return isOpening || kind === 'question' ? 0.34 : 0.3;
  // A price or a phone number is a better answer than any sentence about it.
  if (kind === 'data') return 0.58;
  if (fields.includes('text')) return 0.45;
  return isOpening && !definitionOf({ collection }).search?.keywordsAreNames ? 0.2 : 0.4;
}

function groupByTopic(passages: Passage[], { termsIn }: Language): Map<Passage, Topic> {
  const topics = new Map<string, Topic>();
  return new Map(
    passages.map((passage) => {
      const isQuestion = passage.kind === 'question';
      const key = isQuestion ? passage.heading : addressOf(passage);
      const topic = topics.get(key) ?? {
        opening: passage,
        isQuestion,
        title: termsIn(isQuestion ? passage.heading : passage.title),
        keywords: [],
      };
      if (passage.kind !== 'data') topic.keywords.push(...passage.keywords.map(termsIn));
      topics.set(key, topic);
      return [passage, topic];
    }),
  );
}

export function indexSite({ passages, data }: Pick<Manifest, 'passages' | 'data'>): SiteIndex {
  const language = learnLanguage(passages, data.synonyms);
  const engine = new MiniSearch({
    fields: ['label', 'text'],
    tokenize: language.termsIn,
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term] },
  });
  engine.addAll(passages.map((passage, id) => ({ id, label: labelOf(passage), text: passage.text })));

  // BM25 orders the passages that share a term. How rare the term is, rank() weighs for itself.
  function lookUp(term: string): Map<Passage, number> {
    const results = engine.search(term);
    const best = results[0]?.score ?? 1;
    return new Map(
      results.map(({ id, score, match }) => [
        passages[id] as Passage,
        strengthOf(passages[id] as Passage, match[term] ?? []) + (0.12 * score) / best,
      ]),
    );
  }
  const found = new LRUCache<string, Map<Passage, number>>({
    maxSize: 100_000,
    sizeCalculation: ({ size }) => size + 10,
    memoMethod: lookUp,
  });

  const topics = groupByTopic(passages, language);
  return {
    language,
    passages,
    topicCount: new Set(topics.values()).size,
    names: namesOf(passages, data),
    find: (term) => found.memo(term),
    topicOf: (passage) => topics.get(passage) as Topic,
  };
}

/** Made once for each build. */
export const indexOf = memoise(indexSite);
