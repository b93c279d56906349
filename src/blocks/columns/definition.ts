import { text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Columns = defineBlock({
  description: 'Two or three columns, which stack on a phone.',
  holds: ['Column'],
  example: `<Columns>
  <Column title="Today">Orders are typed in from email.</Column>
  <Column title="Afterwards">Orders arrive as drafts to approve.</Column>
</Columns>`,
});

export const Column = defineBlock({
  description: 'One column.',
  holds: 'content',
  props: { title: text('A heading over a ruled line.').optional() },
});
