import type { Passage } from '../../../model/manifest.ts';
import type { KnownPage, KnownQuote } from '../knowledge/knowledge.ts';
import type { Priced } from '../knowledge/priced.ts';
import { sentencesIn, wordsOf } from '../knowledge/quotes.ts';

/** What "it" stands for. With neither field, it is something that the site does not describe. */
export interface Subject {
  page?: KnownPage;
  priced?: Priced;
}

export interface Excerpt {
  text: string;
  /** Missing for words that are on no page. */
  from?: { passage: Passage; url: string };
}

/** What the site has to say to one question. */
export interface Finding {
  /** Empty when it has nothing. */
  said: Excerpt[];
  /** Further reading. */
  also?: Excerpt[];
  /** The only sums of money that may be shown. */
  amounts?: string[];
  needsTeam?: boolean;
  /** Left out, the conversation keeps the subject that it had. */
  subject?: Subject;
}

export const excerptOf = (quote: KnownQuote): Excerpt => ({ text: wordsOf(quote), from: quote });

export const firstSentenceOf = (quote: KnownQuote): Excerpt => ({
  text: sentencesIn(quote.text)[0] ?? '',
  from: quote,
});

export const excerptAt = (passage: Passage | undefined, text: string): Excerpt => ({
  text,
  from: passage && { passage, url: passage.url },
});

export const subjectOf = (page: KnownPage): Subject => ({ page, priced: page.priced });
