import { z } from 'zod';
import { icon, text } from '../fields.ts';
import { cardDescription, landingFields, order } from './common.ts';

export const industry = z.strictObject({
  ...landingFields,
  description: cardDescription,
  summary: text('Four or five words under its name in the Industries menu.').optional(),
  icon: icon('Shown beside its name in the menu and the overview.').optional(),
  order,
});
