import type { SiteData } from '../../model/data/index.ts';
import { conceptsIn } from '../search/query.ts';
import { hasPhrase } from '../search/words.ts';
import type { Knowledge } from './knowledge/knowledge.ts';

type SmallTalk = SiteData['advisor']['replies']['smallTalk'][number];

/** The first set reply that fits, provided that the message asks nothing else. */
export function smallTalkFor(
  words: string[],
  { data, index: { language } }: Knowledge,
): SmallTalk | undefined {
  const fitting = data.advisor.replies.smallTalk.filter(({ when }) => hasPhrase(words, when));
  if (fitting.length === 0) return undefined;
  const phrases = fitting.flatMap(({ when, besides = [] }) => [
    ...when.filter((phrase) => hasPhrase(words, [phrase])),
    ...besides,
  ]);
  const expected = new Set(phrases.flatMap(language.termsIn));
  const isExpected = (wording: string[]): boolean => wording.every((term) => expected.has(term));
  return conceptsIn(words, language).every((wordings) => wordings.some(isExpected)) ? fitting[0] : undefined;
}
