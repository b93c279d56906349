import { icon, text } from '../fields.ts';
import { listedFields, order } from './common.ts';
import { defineCollection } from './define.ts';

export const industries = defineCollection({
  name: 'industries',
  noun: 'industry',
  prefix: '/industries',
  fields: {
    ...listedFields,
    summary: text('Four or five words under its name in the Industries menu.').optional(),
    icon: icon('Shown beside its name in the menu and the overview.').optional(),
    order,
  },
  listing: 'rows',
  describes: 'trade',
  search: { named: 0.86, unnamed: 0.6, keywordsAreNames: true },
  words: (texts) => texts.industries,
});
