import { text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Totals = defineBlock({
  description: 'Key figures, each ruled like the total of a column.',
  holds: ['Total'],
  example: `<Totals>
  <Total value="3" label="documents matched" />
  <Total value="1" label="ledger" />
</Totals>`,
  reads: { as: 'totals' },
});

export const Total = defineBlock({
  description: 'One key figure.',
  props: { value: text('The figure, such as [[projects]].'), label: text('What it measures.') },
});
