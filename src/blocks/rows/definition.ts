import { link, text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Rows = defineBlock({
  description: 'Ruled rows, as in a ledger: a name, a description and a figure at the right.',
  holds: ['Row'],
  example: `<Rows>
  <Row title="Purchase bills" figure="Same day">Read, matched to the order and queued for approval.</Row>
  <Row title="Bank lines" figure="Every morning">Matched to invoices, with the rest listed for you.</Row>
</Rows>`,
  reads: { as: 'rows' },
});

export const Row = defineBlock({
  description: 'One ruled row.',
  holds: 'content',
  props: {
    title: text('The heading.'),
    figure: text('Two to four words in blue at the right.').optional(),
    href: link('Makes the row a link.').optional(),
  },
  reads: { own: ({ title, figure }) => ({ title, figure }) },
});
