import { definitionOf } from '../../../model/collections/index.ts';
import type { Passage } from '../../../model/manifest.ts';
import type { Language } from '../../search/language.ts';
import { tellingTerms, type Tokeniser } from '../reading/tokens.ts';
import type { Priced } from './priced.ts';

export interface KnownPage {
  opening: Passage;
  /** Nothing, for a page about the company itself. */
  about: ReturnType<typeof definitionOf>['describes'];
  /** The terms of each name that means this page. The first is its title. */
  names: string[][];
  /** The terms of things that it touches on. */
  keywords: string[][];
  priced?: Priced;
}

export function pageOf(
  opening: Passage,
  things: Priced[],
  tokenise: Tokeniser,
  { termsIn }: Language,
): KnownPage {
  const about = definitionOf(opening).describes;
  const priced = things.find(({ page }) => page === opening);
  const title = termsIn(opening.title);
  const keywords = opening.keywords.map(termsIn).filter((terms) => terms.length > 0);
  const isAnyFirm = (keyword: string): boolean => tokenise(keyword).every(({ cues }) => cues.has('firm'));
  // What is left of "job work" without its small word names no trade.
  const isCutToOneWord = (keyword: string): boolean => keyword.includes(' ') && termsIn(keyword).length === 1;
  const otherNames = {
    // Writers put a thing's usual name first among its keywords.
    offer: [tellingTerms(tokenise(opening.title)), ...keywords.slice(0, 1), ...(priced?.names ?? [])],
    trade: opening.keywords.filter((keyword) => !isAnyFirm(keyword) && !isCutToOneWord(keyword)).map(termsIn),
    // A project goes by the start of its title, where that is a keyword: the client, or the system.
    project: keywords.filter((terms) => terms[0] === title[0] && terms.every((term) => title.includes(term))),
    advice: [],
  };
  const names = [title, ...(about ? otherNames[about] : [])].filter((terms) => terms.length > 0);
  return { opening, about, names, keywords, priced };
}
