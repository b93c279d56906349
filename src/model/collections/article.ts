import { z } from 'zod';
import { authorId, choice, day, flag, text, texts } from '../fields.ts';
import { pageFields } from './common.ts';

export const articleCategory = choice(
  ['ai', 'erp', 'development', 'insights'],
  'Which filter button lists it.',
);

export const article = z.strictObject({
  ...pageFields,
  excerpt: text('One or two sentences for its card and under its title.'),
  author: authorId('Who wrote it: a key in data/authors.yaml.'),
  date: day('The day of publication, such as 2024-03-01. A future day holds it back until then.'),
  category: articleCategory,
  tags: texts('Its subjects. A card shows the first three.').default([]),
  featured: flag('True also lists it under Featured Articles.'),
  readTime: text('Such as 8 or "8 min read". Left out, it is worked out at 200 words a minute.')
    .regex(
      /^[1-9]\d{0,2}[\s-]*(m|mins?\.?|minutes?)?(\s+read)?$/i,
      'Write whole minutes, such as 8 or "8 min read".',
    )
    .transform((typed) => Number.parseInt(typed, 10))
    .optional(),
});
