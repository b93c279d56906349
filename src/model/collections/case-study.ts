import { z } from 'zod';
import { choice, figure, flag, list, text, texts } from '../fields.ts';
import { pictureParts } from '../picture.ts';
import { cardDescription, landingFields, order } from './common.ts';

export const caseStudyCategory = choice(['ai', 'erp'], 'The kind of project.');

export const caseStudy = z.strictObject({
  ...landingFields,
  description: cardDescription,
  category: caseStudyCategory,
  client: text('The client, or the kind of organisation when it cannot be named.'),
  technologies: texts('The tools, for the Built With list. Its card shows the first three.').min(1),
  results: list(figure, 'Three figures. Its card shows the first two.').min(1).max(4),
  cardPicture: pictureParts
    .max(2)
    .meta({ description: 'One or two small picture parts for its card.' })
    .optional(),
  imageContain: flag('True shows the whole image on its card instead of cropping it to fit.'),
  order,
});
