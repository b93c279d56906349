import { text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

const STEPS = `
  <Step title="Audit" when="Week 1">We watch the work being done.</Step>
  <Step title="Pilot" when="Weeks 2 to 4" result="A working system">One team uses it on real documents.</Step>
`;

export const Steps = defineBlock({
  description: 'Numbered steps along a stitched line.',
  holds: ['Step'],
  example: `<Steps>${STEPS}</Steps>`,
  reads: { as: 'rows' },
});

export const Process = defineBlock({
  description: 'Steps as an index with a detail panel on wide screens, and a list on phones.',
  holds: ['Step'],
  example: `<Process>${STEPS}</Process>`,
  reads: { as: 'rows', isStepped: true },
});

export const Step = defineBlock({
  description: 'One step.',
  holds: 'content',
  props: {
    title: text('The heading.'),
    when: text('When it happens or how long it takes.').optional(),
    result: text('What the client has at the end of it.').optional(),
  },
});
