import { figure, icon } from '../fields.ts';
import { listedFields, order } from './common.ts';
import { defineCollection } from './define.ts';

export const claims = defineCollection({
  name: 'claims',
  noun: 'claim',
  prefix: '',
  fields: {
    ...listedFields,
    icon: icon('Shown on its card.').optional(),
    figure: figure.describe('The figure that backs the claim, shown on its card.').optional(),
    order,
  },
  words: (texts) => texts.claims,
});
