import { memoise } from '../../../common/values.ts';
import type { Passage } from '../../../model/manifest.ts';
import type { Translation } from '../../search/translated/translation.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { pricedThings } from '../knowledge/priced.ts';

/** Words that the advisor takes from the data files, and not from a page. */
export interface SetSentence {
  original: string;
  translated: string;
  /** Where a translated page shows it. */
  shownAt?: Passage;
}

function pair({ edition }: Translation, { priced, data, tokenise }: Knowledge): SetSentence[] {
  const own = pricedThings(edition.passages, edition.data, tokenise);
  const [replies, ownReplies] = [data.advisor.replies, edition.data.advisor.replies];
  return [
    { original: replies.noPrice, translated: ownReplies.noPrice },
    ...replies.smallTalk.map(({ reply }, at) => ({
      original: reply,
      translated: ownReplies.smallTalk[at]?.reply ?? reply,
    })),
    ...priced.flatMap((thing, at) =>
      (['price', 'holds', 'description'] as const).flatMap((part) => {
        const [original, translated] = [thing[part], own[at]?.[part]];
        return original && translated ? { original, translated, shownAt: own[at]?.shownAt } : [];
      }),
    ),
  ];
}

const paired = memoise((translation: Translation) =>
  memoise((knowledge: Knowledge) => pair(translation, knowledge)),
);

/** Prices are worded afresh from the list that every language shares. */
export const setSentencesOf = (translation: Translation, knowledge: Knowledge): SetSentence[] =>
  paired(translation)(knowledge);
