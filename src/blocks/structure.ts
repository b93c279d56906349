import { anchor, choice, text } from '../model/fields.ts';
import { defineBlock } from './define.ts';

export const Section = defineBlock({
  description: 'A numbered part of the page, with a heading. Neighbours should differ in tone or layout.',
  size: 'band',
  holds: 'content',
  props: {
    title: text('The heading.').optional(),
    label: text('A few words in small red capitals above it.').optional(),
    lead: text('A sentence under it.').optional(),
    id: anchor(
      'Lets a link jump here, as in /about#team. Without one, it is made from the title.',
    ).optional(),
    tone: choice(
      ['paper', 'band', 'cloth'],
      'The ground: plain, tinted, or red cloth (once a page).',
    ).default('paper'),
    layout: choice(
      ['stack', 'split'],
      'The heading above the content, or beside it on wide screens.',
    ).default('stack'),
  },
  example: `<Section label="Month end" title="Close the books in two days" layout="split">
  Stock, invoices and the bank share one ledger, so nothing is typed twice.
</Section>`,
});

export const CallToAction = defineBlock({
  description: 'The red band that ends a page. It replaces the usual one.',
  size: 'band',
  holds: ['Button'],
  props: { title: text('The heading.'), text: text('A sentence under it.').optional() },
  example: `<CallToAction title="Bring us one process." text="We will tell you what it would take.">
  <Button href="/contact">Talk to us</Button>
</CallToAction>`,
});

export const Columns = defineBlock({
  description: 'Two or three columns, which stack on a phone.',
  size: 'block',
  holds: ['Column'],
  props: {},
  example: `<Columns>
  <Column title="Today">Orders are typed in from email.</Column>
  <Column title="Afterwards">Orders arrive as drafts to approve.</Column>
</Columns>`,
});

export const Column = defineBlock({
  description: 'One column.',
  size: 'block',
  holds: 'content',
  props: { title: text('A heading over a ruled line.').optional() },
});

const shellPart = (description: string, example: string) =>
  defineBlock({
    description: `${description} Every page has one; placing it adds no second.`,
    size: 'shell',
    holds: 'nothing',
    props: {},
    example,
  });

export const Header = shellPart('The site header.', '<Header />');
export const Footer = shellPart('The site footer.', '<Footer />');
export const ChatWidget = shellPart('The floating chat button and its panel.', '<ChatWidget />');
