import { text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Comparison = defineBlock({
  description: 'Before and after, line by line.',
  holds: ['Change'],
  props: { before: text('The heading of the first column.'), after: text('The heading of the second.') },
  example: `<Comparison before="Before" after="After">
  <Change topic="Approvals" before="Chased by phone" after="Routed by amount" />
</Comparison>`,
  reads: { as: 'table', own: ({ before, after }) => ({ label: before, figure: after }) },
});

export const Change = defineBlock({
  description: 'One line of a comparison.',
  props: { topic: text('What changes.'), before: text('How it was.'), after: text('How it is now.') },
});
