import { texts } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Tags = defineBlock({
  description: 'A row of short names, such as tools.',
  props: { items: texts('The names, with commas between them.').min(1) },
  example: '<Tags items="ERPNext, Python, MariaDB" />',
  reads: { own: ({ items }) => ({ list: items }) },
});
