import { z } from 'zod';
import { figure, icon } from '../fields.ts';
import { cardDescription, landingFields, order } from './common.ts';

export const claim = z.strictObject({
  ...landingFields,
  description: cardDescription,
  icon: icon('Shown on its card.').optional(),
  figure: figure.meta({ description: 'The figure that backs the claim, shown on its card.' }).optional(),
  order,
});
