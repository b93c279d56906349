import { claims } from '../../model/collections/claim.ts';
import { cardsOf } from '../../model/collections/pages-of.ts';
import { bareTag, defineBlock, listed } from '../define.ts';

export const ClaimCards = defineBlock({
  ...bareTag('ClaimCards'),
  description: 'A card for each file in claims/.',
  data: (site) => ({ claims: cardsOf(site, claims, 'description', 'icon', 'figure') }),
  reads: { brings: ({ claims }) => listed(claims) },
});
