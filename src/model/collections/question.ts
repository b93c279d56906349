import { questionCategory } from '../categories.ts';
import { text } from '../fields.ts';
import { draft, order } from './common.ts';
import { defineCollection } from './define.ts';

export const questions = defineCollection({
  name: 'faq',
  noun: 'question',
  prefix: null,
  fields: {
    question: text('The question, as a visitor would ask it. The answer is the body of the file.'),
    category: questionCategory,
    order,
    draft,
  },
  titledBy: 'question',
  isProse: true,
});
