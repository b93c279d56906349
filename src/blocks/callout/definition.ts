import { text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Callout = defineBlock({
  description: 'A note set apart from the text.',
  holds: 'content',
  props: { title: text('A few words above the note.').optional() },
  example: '<Callout title="Where to start">Start with the bank reconciliation.</Callout>',
  reads: { as: 'quote' },
});
