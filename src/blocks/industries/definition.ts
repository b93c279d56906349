import { industries } from '../../model/collections/industry.ts';
import { cardsOf } from '../../model/collections/pages-of.ts';
import { text } from '../../model/fields.ts';
import { defineBlock, listed } from '../define.ts';

export const IndustryRows = defineBlock({
  description: 'A row for each file in industries/.',
  lists: () => industries.name,
  data: (site) => ({ industries: cardsOf(site, industries, 'description', 'icon') }),
  reads: { brings: ({ industries }) => listed(industries) },
});

export const IndustryLinks = defineBlock({
  description: 'Every industry by its name alone, short enough for the top of a page.',
  props: { title: text('The heading.') },
  example: '<IndustryLinks title="What is your trade?" />',
  lists: () => industries.name,
  data: (site) => ({ industries: cardsOf(site, industries) }),
  reads: { as: 'nothing' },
});
