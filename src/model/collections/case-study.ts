import { category, figure, flag, list, text, texts } from '../fields.ts';
import { cardPicture, listedFields, order } from './common.ts';
import { defineCollection, figuresLine } from './define.ts';

export const caseStudies = defineCollection({
  name: 'case-studies',
  noun: 'case study',
  prefix: '/case-studies',
  fields: {
    ...listedFields,
    category: category('caseStudies'),
    client: text('The client, or the kind of organisation when it cannot be named.'),
    technologies: texts('The tools, for the Built With list. Its card shows the first three.').min(1),
    results: list(figure, 'Three figures. Its card shows the first two.').min(1).max(4),
    cardPicture,
    imageContain: flag('True shows the whole image on its card instead of cropping it to fit.'),
    order,
  },
  layout: 'CaseStudyLayout',
  describes: 'project',
  search: { named: 0.86, unnamed: 0.8 },
  categories: (texts) => texts.caseStudies.categories,
  words: (texts) => texts.caseStudies,
  view: ({ fields }, { data: { texts } }) => ({
    parent: texts.caseStudies.back,
    client: { label: texts.caseStudies.client, name: fields.client },
    builtWith: { label: texts.caseStudies.builtWith, tools: fields.technologies },
    results: fields.results,
  }),
  opening: ({ fields }, { data: { texts } }) => [
    fields.description,
    fields.lead,
    figuresLine([...fields.results, ...fields.totals]),
    `${texts.caseStudies.client}: ${fields.client}`,
    `${texts.caseStudies.builtWith}: ${fields.technologies.join(', ')}`,
  ],
});
