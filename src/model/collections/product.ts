import { z } from 'zod';
import { icon, texts } from '../fields.ts';
import { pictureParts } from '../picture.ts';
import { cardDescription, landingFields, order } from './common.ts';

export const product = z.strictObject({
  ...landingFields,
  description: cardDescription,
  icon: icon('Shown on its card when there is no card picture.').optional(),
  features: texts('About three short points for its card.').default([]),
  cardPicture: pictureParts
    .max(2)
    .meta({ description: 'One or two small picture parts for its card.' })
    .optional(),
  order,
});
