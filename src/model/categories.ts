// A page's fields and the labels in interface.yaml both name these.
import { choice } from './fields.ts';

const FILTER = 'Which filter button lists it.';

export const articleCategory = choice(['ai', 'erp', 'development', 'insights'], FILTER);
export const questionCategory = choice(['ai', 'erp', 'development', 'pricing', 'security'], FILTER);
export const caseStudyCategory = choice(['ai', 'erp'], 'The kind of project.');
