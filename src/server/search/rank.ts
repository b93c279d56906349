import { definitionOf } from '../../model/collections/index.ts';
import type { Passage } from '../../model/manifest.ts';
import { evidenceFor, TITLE, type Evidence } from './evidence.ts';
import type { Query } from './query.ts';
import { addressOf, type SiteIndex, type Topic } from './site-index.ts';

export interface Match {
  passage: Passage;
  score: number;
  /** The share of the question that the passage or its page accounts for, rare words counting most. */
  coverage: number;
  /** The share of it that is the title or a keyword of the page. */
  named: number;
}

export interface Ranking {
  matches: Match[];
  /** True when the question mentions something that no page does. */
  hasStrangeWord: boolean;
  /** How much of the question a piece of text holds, for choosing the lines to quote. */
  worthOf(text: string): number;
}

/** A word elsewhere on the page counts for this much of one in the passage itself. */
const CONTEXT = 0.45;
/** Keeps a stray common word from choosing a section over the opening of the page that was named. */
const OPENING_HEAD_START = 0.15;

function matchOf(passage: Passage, topic: Topic, evidence: Evidence[], total: number): Match {
  const match = { passage, score: 0, coverage: 0, named: 0 };
  for (const { weight, inPassage, inTopic, naming } of evidence) {
    const own = inPassage.get(passage) ?? 0;
    const nearby = inTopic.get(topic) ?? 0;
    const named = naming.get(topic) ?? 0;
    // A passage need not repeat the title of its page: the rest of the question chooses among them.
    const context = named === TITLE ? 0.95 : named ? 0.8 : CONTEXT;
    match.score += weight * (named + Math.max(own, nearby * context));
    match.coverage += (weight / total) * (own || named ? 1 : nearby && CONTEXT);
    if (named) match.named += weight / total;
  }
  if (passage === topic.opening && match.named > 0 && match.named < 0.999) match.score += OPENING_HEAD_START;
  match.score *= definitionOf(passage).search?.[match.named > 0 ? 'named' : 'unnamed'] ?? 1;
  // An answer that a writer wrote as one wins a tie.
  if (topic.isQuestion) match.score *= 1.01;
  return match;
}

/** Every passage that shares something with the question, best first. */
export function rank({ concepts }: Query, index: SiteIndex): Ranking {
  const evidence = concepts.map((concept) => evidenceFor(concept, concepts.flat(2), index));
  const total = evidence.reduce((sum, { weight }) => sum + weight, 0);
  const passages = new Set(evidence.flatMap(({ inPassage }) => [...inPassage.keys()]));
  const weights = new Map(
    concepts.flatMap((concept, at) => concept.flat().map((term) => [term, evidence[at]?.weight ?? 0])),
  );
  return {
    matches: [...passages]
      .map((passage) => matchOf(passage, index.topicOf(passage), evidence, total))
      .sort((a, b) => b.score - a.score),
    hasStrangeWord: evidence.some(({ inTopic }) => inTopic.size === 0),
    worthOf: (text) =>
      [...new Set(index.language.termsIn(text))].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0),
  };
}

export function withoutRepeats(passages: Passage[], most: number, mostFromAPage = 1): Passage[] {
  const kept: Passage[] = [];
  for (const passage of passages) {
    const samePage = kept.filter((other) => addressOf(other) === addressOf(passage));
    if (samePage.length < mostFromAPage && !samePage.some(({ url }) => url === passage.url))
      kept.push(passage);
    if (kept.length === most) break;
  }
  return kept;
}
