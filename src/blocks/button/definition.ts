import { choice, link } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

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
  reads: { as: 'nothing' },
});
