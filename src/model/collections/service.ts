import { z } from 'zod';
import { flag, text, texts } from '../fields.ts';
import { cardDescription, landingFields, order } from './common.ts';

export const service = z.strictObject({
  ...landingFields,
  description: cardDescription,
  outcome: text('What the client gets, in three or four words, at the right of its row.').optional(),
  features: texts('About three short points for its row.').default([]),
  popular: flag('True adds the "most popular" tag.'),
  featured: flag('True lists it on the home page.'),
  core: flag('True lists it among the core services on the Services page.'),
  order,
});
