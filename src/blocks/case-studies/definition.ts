import { pick } from '../../common/values.ts';
import { caseStudies } from '../../model/collections/case-study.ts';
import { pagesOf } from '../../model/collections/pages-of.ts';
import { compact } from '../compact.ts';
import { defineBlock, listed } from '../define.ts';

export const CaseStudyCards = defineBlock({
  description: 'A card for each file in case-studies/.',
  props: { compact },
  example: '<CaseStudyCards />',
  lists: () => caseStudies.name,
  data: (site) => ({
    studies: pagesOf(site, caseStudies).map(({ address, fields }) => ({
      address,
      ...pick(fields, 'title', 'description', 'client', 'technologies', 'results'),
      ...pick(fields, 'cardPicture', 'image', 'imageContain'),
      category: site.data.texts.caseStudies.categories[fields.category],
    })),
  }),
  reads: { brings: ({ studies }) => listed(studies) },
});
