import { choice } from '../model/fields.ts';
import { defineBlock } from './define.ts';

const listing = (name: string, description: string) =>
  defineBlock({ description, size: 'block', holds: 'nothing', props: {}, example: `<${name} />` });

export const ProductCards = listing('ProductCards', 'A card for each file in products/.');
export const ClaimCards = listing('ClaimCards', 'A card for each file in claims/.');
export const CaseStudyCards = listing('CaseStudyCards', 'A card for each file in case-studies/.');
export const IndustryRows = listing('IndustryRows', 'A row for each file in industries/.');
export const ArticleList = listing('ArticleList', 'The articles, with search, filter and pages.');
export const Faq = listing('Faq', 'The questions in faq/, with a filter.');
export const Advisor = listing('Advisor', 'A box that answers questions from the pages of this site.');
export const Team = listing('Team', 'A card for each person in data/team.yaml.');
export const Timeline = listing('Timeline', 'The milestones in data/timeline.yaml.');
export const ContactDetails = listing('ContactDetails', 'The email, phone, address and hours in site.yaml.');
export const Locations = listing('Locations', 'The offices in site.yaml.');
export const PricingPlans = listing('PricingPlans', 'The plans in data/pricing.yaml, monthly or annual.');
export const PricingTools = listing('PricingTools', 'The tools in data/pricing.yaml.');
export const PricingTerms = listing('PricingTerms', 'The refund and payment terms in data/pricing.yaml.');

export const ServiceRows = defineBlock({
  description: 'A row for each file in services/.',
  size: 'block',
  holds: 'nothing',
  props: {
    show: choice(
      ['all', 'featured', 'core', 'other'],
      'Which to list. "other" is all but the core ones.',
    ).default('all'),
  },
  example: '<ServiceRows show="featured" />',
});
