import type { SiteData } from '../../model/data/index.ts';
import { conceptsIn } from '../search/query.ts';
import { hasPhrase } from '../search/words.ts';
import type { Knowledge } from './knowledge/knowledge.ts';

type SmallTalk = SiteData['advisor']['replies']['smallTalk'][number];

const MOST_WORDS = 16;

/** The first set reply that fits, provided that the message asks nothing else. */
export function smallTalkFor(
  words: string[],
  { data, index: { language } }: Knowledge,
): SmallTalk | undefined {
  if (words.length > MOST_WORDS) return undefined;
  const fitting = data.advisor.replies.smallTalk.filter(({ when }) => hasPhrase(words, when));
  if (fitting.length === 0) return undefined;
  const concepts = conceptsIn(words, language);
  function explain(entries: SmallTalk[]): boolean {
    const phrases = entries.flatMap(({ when, besides = [] }) => [
      ...when.filter((phrase) => hasPhrase(words, [phrase])),
      ...besides,
    ]);
    const expected = new Set(phrases.flatMap(language.termsIn));
    return concepts.every((wordings) => wordings.some((terms) => terms.every((term) => expected.has(term))));
  }
  // "Thanks, that helps" has the word "help", and asks for none.
  return explain(fitting) ? (fitting.find((entry) => explain([entry])) ?? fitting[0]) : undefined;
}
