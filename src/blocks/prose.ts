import { choice, factId, flag, image, link, text, texts } from '../model/fields.ts';
import { defineBlock } from './define.ts';

export const Fact = defineBlock({
  description: 'A company figure from data/facts.yaml. The same as writing [[id]].',
  size: 'inline',
  holds: 'nothing',
  props: { id: factId('The id of the fact.') },
  example: 'This site is run by <Fact id="company" />.',
});

export const Button = defineBlock({
  description: 'A link that looks like a button.',
  size: 'inline',
  holds: 'words',
  props: {
    href: link('Where it goes. [[booking]] is the booking page; /contact?subject=Demo fills in the form.'),
    variant: choice(['solid', 'outline'], 'Solid for the main action, outline for a second.').default(
      'solid',
    ),
  },
  example: `<Button href="[[booking]]">Book a call</Button>
<Button href="/" variant="outline">Go to the home page</Button>`,
});

export const Callout = defineBlock({
  description: 'A note set apart from the text.',
  size: 'block',
  holds: 'content',
  props: { title: text('A few words above the note.').optional() },
  example: '<Callout title="Where to start">Start with the bank reconciliation.</Callout>',
});

export const Quote = defineBlock({
  description: 'What a client said.',
  size: 'block',
  holds: 'content',
  props: {
    by: text('Who said it: a name or a role.'),
    sample: flag('Set it until a real quote replaces this one. It shows a "Sample" tag.'),
  },
  example: '<Quote by="Head of accounts" sample>We stopped keeping a second spreadsheet.</Quote>',
});

export const Tags = defineBlock({
  description: 'A row of short names, such as tools.',
  size: 'block',
  holds: 'nothing',
  props: { items: texts('The names, with commas between them.').min(1) },
  example: '<Tags items="ERPNext, Python, MariaDB" />',
});

export const Image = defineBlock({
  description: 'A photo or screenshot with a caption. Without a caption, ![what it shows](./file.jpg) does.',
  size: 'block',
  holds: 'nothing',
  props: {
    src: image('The picture.'),
    alt: text('What it shows, for someone who cannot see it.'),
    caption: text('A line under it.').optional(),
  },
  example: '<Image src="./example.png" alt="The cover of a red ledger" caption="The daily book." />',
});
