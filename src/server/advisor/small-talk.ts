import type { SiteData } from '../../model/data/index.ts';
import type { Language } from '../search/language.ts';
import type { Query } from '../search/query.ts';
import { hasPhrase } from '../search/words.ts';

type SmallTalk = SiteData['advisor']['replies']['smallTalk'][number];

/** The first set reply that fits, provided that the message asks nothing else. */
export function smallTalkFor(
  { words, concepts }: Query,
  entries: SmallTalk[],
  language: Language,
): SmallTalk | undefined {
  const fitting = entries.filter(({ when }) => hasPhrase(words, when));
  const phrases = fitting.flatMap(({ when, besides = [] }) => [
    ...when.filter((phrase) => hasPhrase(words, [phrase])),
    ...besides,
  ]);
  const expected = new Set(phrases.flatMap(language.termsIn));
  const isExpected = (wording: string[]): boolean => wording.every((term) => expected.has(term));
  return concepts.every((wordings) => wordings.some(isExpected)) ? fitting[0] : undefined;
}
