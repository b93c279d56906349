import { flag, text, texts } from '../fields.ts';
import { listedFields, order } from './common.ts';
import { defineCollection } from './define.ts';
import { offer } from './offer.ts';

export const services = defineCollection({
  name: 'services',
  noun: 'service',
  prefix: '',
  fields: {
    ...listedFields,
    outcome: text('What the client gets, in three or four words, at the right of its row.').optional(),
    features: texts('About three short points for its row.').default([]),
    popular: flag('True adds the "most popular" tag.'),
    featured: flag('True lists it on the home page.'),
    core: flag('True lists it among the core services on the Services page.'),
    order,
  },
  ...offer,
  listing: 'rows',
  words: (texts) => texts.services,
});
