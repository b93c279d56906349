import { choice, columns, icon, text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Features = defineBlock({
  description: 'A ruled grid of short points.',
  holds: ['Feature'],
  props: { columns },
  example: `<Features>
  <Feature title="Reads scans" icon="scan-text">Photos and PDFs, stamped or skewed.</Feature>
  <Feature title="Asks first" icon="hand">Nothing is posted without a rule or a person.</Feature>
</Features>`,
  reads: { as: 'grid' },
});

export const Feature = defineBlock({
  description: 'One point in the grid.',
  holds: 'content',
  props: {
    title: text('The heading.'),
    icon: icon('Shown beside the heading.').optional(),
    color: choice(['brand', 'pen', 'ok', 'ink'], 'The colour of the icon.').default('brand'),
  },
});
