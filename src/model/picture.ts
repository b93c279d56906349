import { z } from 'zod';
import { amount, flag, group, list, text, texts } from './fields.ts';

const MARK = 'Put ==two equals signs== round the one thing to highlight.';

export const partFields = {
  message: {
    text: text(`What was written. ${MARK}`),
    from: text('Who wrote it and when, such as "Customer · 11:42 pm".').optional(),
    agent: flag('True when the machine wrote it: it shows in blue, on the right.'),
  },
  flow: { steps: texts('What the machine did, a few words for each step.').min(1).max(6) },
  ledger: {
    columns: text('The column headings, with | between them: Item | Qty | Amount.'),
    rows: texts(`One line for each row, with | between the cells. ${MARK}`).min(1),
    total: text('A last row, set as a total.').optional(),
    agent: flag('False when a person filled in the rows: they show in ink, not blue.', true),
  },
  chart: {
    title: text('What the bars measure.').optional(),
    values: list(amount('The height of one bar.'), 'The bars, from the left.').min(2).max(14),
    labels: texts('A very short label under each bar.').optional(),
    forecast: amount('How many of the last bars the machine predicted: they are dashed blue.').default(0),
  },
  calendar: {
    days: texts('The column headings, such as M, T, W, T, F.').min(2).max(7),
    weeks: list(
      z.string().regex(/^[xo-]( ?[xo-])*$/, 'Use only x, o and -, such as "x - o - x".'),
      'One line for each row: x is booked by the machine, o by a person, - is free.',
    ).min(1),
  },
  form: {
    title: text('The name of the document.').optional(),
    fields: texts(`One line for each box, as Label | Value. The values show in blue. ${MARK}`).min(1),
  },
};

const part = <Type extends keyof typeof partFields>(type: Type) =>
  z.strictObject({ type: z.literal(type).describe('The kind of part.'), ...partFields[type] });

export const pictureParts = list(
  z.discriminatedUnion('type', [
    part('message'),
    part('flow'),
    part('ledger'),
    part('chart'),
    part('calendar'),
    part('form'),
  ]),
  'The parts from top to bottom. Each has a type: message, flow, ledger, chart, calendar or form.',
).min(1);

export const frameFields = {
  window: text('Draws an app window round the parts, with this title.').optional(),
  stamp: text('One or two words stamped on the picture, such as Posted.').optional(),
  caption: text('Replaces the usual line that says the picture is an example.').optional(),
};

export const picture = group(
  { ...frameFields, parts: pictureParts },
  'An illustration of the work, drawn from documents.',
);

export type PicturePart = z.output<typeof pictureParts>[number];
