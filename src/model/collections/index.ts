import { z } from 'zod';
import { article } from './article.ts';
import { caseStudy } from './case-study.ts';
import { claim } from './claim.ts';
import { landingFields } from './common.ts';
import { industry } from './industry.ts';
import { product } from './product.ts';
import { question } from './question.ts';
import { service } from './service.ts';

/** Each key is a folder under content/. `prefix` starts its addresses; without one, files get no address. */
export const collections = {
  pages: { noun: 'page', prefix: '', layout: 'PageLayout', schema: z.strictObject(landingFields) },
  products: { noun: 'product', prefix: '', layout: 'ProductLayout', schema: product },
  services: { noun: 'service', prefix: '', layout: 'PageLayout', schema: service },
  claims: { noun: 'claim', prefix: '', layout: 'PageLayout', schema: claim },
  industries: { noun: 'industry', prefix: '/industries', layout: 'PageLayout', schema: industry },
  'case-studies': {
    noun: 'case study',
    prefix: '/case-studies',
    layout: 'CaseStudyLayout',
    schema: caseStudy,
  },
  articles: { noun: 'article', prefix: '/articles', layout: 'ArticleLayout', schema: article },
  faq: { noun: 'question', prefix: null, layout: null, schema: question },
} as const;

export type CollectionName = keyof typeof collections;
export type PageCollection = Exclude<CollectionName, 'faq'>;
export type FieldsOf<Name extends CollectionName> = z.output<(typeof collections)[Name]['schema']>;
