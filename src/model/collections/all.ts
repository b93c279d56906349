export { articles } from './article.ts';
export { caseStudies } from './case-study.ts';
export { claims } from './claim.ts';
export { industries } from './industry.ts';
export { pages } from './page.ts';
export { products } from './product.ts';
export { questions } from './question.ts';
export { services } from './service.ts';
