import { columns, icon, link, text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Cards = defineBlock({
  description: 'Flat sheets side by side, for offers and choices.',
  holds: ['Card'],
  props: { columns },
  example: `<Cards>
  <Card label="Accounts" title="Invoice reading" href="/contact">From the inbox to the ledger.</Card>
  <Card label="Stores" title="Reorder alerts">Before the shelf is empty.</Card>
</Cards>`,
  reads: { as: 'grid' },
});

export const Card = defineBlock({
  description: 'One sheet.',
  holds: 'content',
  props: {
    title: text('The heading.'),
    label: text('A word or two above the heading.').optional(),
    icon: icon('Shown at the top.').optional(),
    href: link('Makes the card a link.').optional(),
  },
});
