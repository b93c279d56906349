import { landingFields } from './common.ts';
import { defineCollection } from './define.ts';

export const pages = defineCollection({
  name: 'pages',
  noun: 'page',
  prefix: '',
  fields: landingFields,
  isGeneral: true,
  words: () => ({}),
  label: ({ fields }, { data: { company } }) => fields.label ?? `${company.city}, ${company.country}`,
});
