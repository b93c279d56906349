import type { Rule } from '../survey.ts';
import { addressClaims, homePage } from './address-rules.ts';
import { builtInFactIds, nestedFacts } from './fact-rules.ts';
import { imageAlt, lengths, nestedFragments, sharedWordKeys, unlikelyDays } from './page-rules.ts';
import { overstatedBadge, priceIds } from './price-rules.ts';
import { typedFigures } from './typed-figures.ts';

/** The rules that the check, the dev server and the build all apply. */
export const rules: Rule[] = [
  addressClaims,
  homePage,
  builtInFactIds,
  nestedFacts,
  priceIds,
  overstatedBadge,
  imageAlt,
  lengths,
  unlikelyDays,
  sharedWordKeys,
  nestedFragments,
  typedFigures,
];
