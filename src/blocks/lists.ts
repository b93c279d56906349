import { amount, choice, icon, link, text } from '../model/fields.ts';
import { defineBlock } from './define.ts';

const title = text('The heading.');
const columns = amount('How many across on a wide screen: 2, 3 or 4. Left out, it suits the count.')
  .int()
  .min(2)
  .max(4)
  .optional();

export const Rows = defineBlock({
  description: 'Ruled rows, as in a ledger: a name, a description and a figure at the right.',
  size: 'block',
  holds: ['Row'],
  props: {},
  example: `<Rows>
  <Row title="Purchase bills" figure="Same day">Read, matched to the order and queued for approval.</Row>
  <Row title="Bank lines" figure="Every morning">Matched to invoices, with the rest listed for you.</Row>
</Rows>`,
});

export const Row = defineBlock({
  description: 'One ruled row.',
  size: 'block',
  holds: 'content',
  props: {
    title,
    figure: text('Two to four words in blue at the right.').optional(),
    href: link('Makes the row a link.').optional(),
  },
});

export const Features = defineBlock({
  description: 'A ruled grid of short points.',
  size: 'block',
  holds: ['Feature'],
  props: { columns },
  example: `<Features>
  <Feature title="Reads scans" icon="scan-text">Photos and PDFs, stamped or skewed.</Feature>
  <Feature title="Asks first" icon="hand">Nothing is posted without a rule or a person.</Feature>
</Features>`,
});

export const Feature = defineBlock({
  description: 'One point in the grid.',
  size: 'block',
  holds: 'content',
  props: {
    title,
    icon: icon('Shown beside the heading.').optional(),
    color: choice(['brand', 'pen', 'ok', 'ink'], 'The colour of the icon.').default('brand'),
  },
});

export const Cards = defineBlock({
  description: 'Flat sheets side by side, for offers and choices.',
  size: 'block',
  holds: ['Card'],
  props: { columns },
  example: `<Cards>
  <Card label="Accounts" title="Invoice reading" href="/contact">From the inbox to the ledger.</Card>
  <Card label="Stores" title="Reorder alerts">Before the shelf is empty.</Card>
</Cards>`,
});

export const Card = defineBlock({
  description: 'One sheet.',
  size: 'block',
  holds: 'content',
  props: {
    title,
    label: text('A word or two above the heading.').optional(),
    icon: icon('Shown at the top.').optional(),
    href: link('Makes the card a link.').optional(),
  },
});

export const Steps = defineBlock({
  description: 'Numbered steps along a stitched line.',
  size: 'block',
  holds: ['Step'],
  props: {},
  example: `<Steps>
  <Step title="Audit" when="Week 1">We watch the work being done.</Step>
  <Step title="Pilot" when="Weeks 2 to 4" result="A working system">One team uses it on real documents.</Step>
</Steps>`,
});

export const Process = defineBlock({
  description: 'Steps as an index with a detail panel on wide screens, and a list on phones.',
  size: 'block',
  holds: ['Step'],
  props: {},
  example: `<Process>
  <Step title="Audit" when="Week 1">We watch the work being done.</Step>
  <Step title="Pilot" when="Weeks 2 to 4" result="A working system">One team uses it on real documents.</Step>
</Process>`,
});

export const Step = defineBlock({
  description: 'One step.',
  size: 'block',
  holds: 'content',
  props: {
    title,
    when: text('When it happens or how long it takes.').optional(),
    result: text('What the client has at the end of it.').optional(),
  },
});

export const Totals = defineBlock({
  description: 'Key figures, each ruled like the total of a column.',
  size: 'block',
  holds: ['Total'],
  props: {},
  example: `<Totals>
  <Total value="3" label="documents matched" />
  <Total value="1" label="ledger" />
</Totals>`,
});

export const Total = defineBlock({
  description: 'One key figure.',
  size: 'block',
  holds: 'nothing',
  props: { value: text('The figure, such as [[projects]].'), label: text('What it measures.') },
});

export const Comparison = defineBlock({
  description: 'Before and after, line by line.',
  size: 'block',
  holds: ['Change'],
  props: { before: text('The heading of the first column.'), after: text('The heading of the second.') },
  example: `<Comparison before="Before" after="After">
  <Change topic="Approvals" before="Chased by phone" after="Routed by amount" />
</Comparison>`,
});

export const Change = defineBlock({
  description: 'One line of a comparison.',
  size: 'block',
  holds: 'nothing',
  props: { topic: text('What changes.'), before: text('How it was.'), after: text('How it is now.') },
});
