import { z } from 'zod';
import { choice, text } from '../fields.ts';
import { draft, order } from './common.ts';

export const questionCategory = choice(
  ['ai', 'erp', 'development', 'pricing', 'security'],
  'Which filter button lists it.',
);

export const question = z.strictObject({
  question: text('The question, as a visitor would ask it. The answer is the body of the file.'),
  category: questionCategory,
  order,
  draft,
});
