import { z } from 'zod';
import { cellsOf, numberIn } from '../common/picture-text.ts';
import { amount, choice, flag, group, list, text, texts } from './fields.ts';

const MARK = 'Put ==two equals signs== round the one thing to highlight.';
const INK = `Words between *stars* are the machine's, in blue. ${MARK}`;

const lineOf = (isRight: (cells: string[]) => boolean, hint: string): z.ZodString =>
  z.string().refine((line) => isRight(cellsOf(line)), hint);

const points = (description: string): z.ZodArray<z.ZodNumber> =>
  list(z.number().describe('One point. It may be below zero.'), description).min(2).max(60);

const isColumn = (cell = ''): boolean => /^[1-9]\d?$/.test(cell);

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
    title: text('What the grid shows.').optional(),
    days: texts('The column headings, such as M, T, W, T, F.').min(2).max(7),
    weeks: list(
      z
        .string()
        .refine(
          (line) => /^[xo-]( ?[xo-])*$|\|/.test(line),
          'Write "Photo | | Offer", or only x, o and -, as "x - o".',
        ),
      `One line for each row, with | between the days and a word for what is on. ${INK} Or marks alone: x is booked by the machine, o by a person, - is free.`,
    ).min(1),
  },
  form: {
    title: text('The name of the document.').optional(),
    fields: texts(`One line for each box, as Label | Value. The values show in blue. ${MARK}`).min(1),
  },
  document: {
    title: text('What it is, such as Delivery challan.'),
    from: text('Whose letterhead it is on.').optional(),
    number: text('Its number or date, at the top right.').optional(),
    fields: texts(`The boxes under the heading, as Label | Value. ${INK}`).default([]),
    columns: text('The headings of its table, with | between them.').optional(),
    rows: texts(`One line for each row of the table, with | between the cells. ${INK}`).default([]),
    total: text('A last row, set as a total.').optional(),
    note: text('The small print.').optional(),
    signed: texts('Who signs, one for each line at the foot.').max(2).default([]),
    paper: choice(['white', 'yellow', 'pink'], 'The colour of this copy.').default('white'),
  },
  handwritten: {
    title: text('What it is, such as "Photo of the gate register".').optional(),
    lines: texts(`One for each ruled line. Words between ~~tildes~~ are crossed out. ${MARK}`).min(1),
  },
  excerpt: {
    title: text('The document and the page.'),
    lines: texts(`Its paragraphs. Words between ~~tildes~~ are crossed out. ${INK}`).min(1),
    note: text('What the machine wrote in the margin.').optional(),
  },
  screen: {
    title: text('The name of the screen.'),
    tabs: texts('Its tabs. The first is open.').max(4).default([]),
    figures: texts(`Up to three figures at the top, as Label | Value. ${INK}`).max(3).default([]),
    rows: texts(`One line for each item, as Name | Detail | Status. ${INK}`).default([]),
    buttons: texts('Up to two buttons. The first is the main one.').max(2).default([]),
    phone: flag('True draws it on a phone.'),
  },
  route: {
    from: texts('Up to four things that come in.').min(1).max(4),
    through: text('What the machine does with them.'),
    to: texts(`Up to four places where they go. ${MARK}`).min(1).max(4),
  },
  bars: {
    title: text('What the bars measure.').optional(),
    rows: list(
      lineOf(
        ([, value = '']) => numberIn(value) >= 0 && !/^\D*[-−]\S?\d/.test(value),
        'Give a label and a figure of zero or more, such as "Before | 9 days".',
      ),
      `One line for each bar, as Label | Figure, all in one unit. The figure sets its length. ${INK}`,
    )
      .min(2)
      .max(10),
  },
  curve: {
    title: text('What the line measures, with its unit.').optional(),
    values: points('The points of the line, evenly spaced from the left.'),
    name: text('What the line is.').optional(),
    compare: points('A second line, dashed blue: what the machine expected or made possible.').optional(),
    compareName: text('What the second line is.').optional(),
    labels: texts('A few short labels, spread evenly from the first point to the last.').max(7).default([]),
    mark: amount('Which point of the first line to ring, counting from 1.').int().min(1).optional(),
    note: text('What happens at that point.').optional(),
  },
  schedule: {
    title: text('What is planned, with the unit of time.').optional(),
    columns: texts('A very short label for each day, week or month.').min(2).max(16),
    rows: list(
      lineOf(
        ([, first, last]) => isColumn(first) && isColumn(last) && Number(first) <= Number(last),
        'Give a name, then its first and last columns, such as "Training | 3 | 5".',
      ),
      `One line for each bar, as Name | First column | Last column, counting from 1. ${INK}`,
    ).min(1),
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
    part('document'),
    part('handwritten'),
    part('excerpt'),
    part('screen'),
    part('route'),
    part('bars'),
    part('curve'),
    part('schedule'),
  ]),
  `The parts from top to bottom. Each has a type: ${Object.keys(partFields).join(', ')}.`,
).min(1);

export const frameFields = {
  window: text('Draws an app window round the parts, with this title.').optional(),
  stamp: text('One or two words stamped on the picture, such as Posted.').optional(),
  before: text('A heading over the first part. With "after", the picture is a before and after.').optional(),
  after: text('A heading over the other parts.').optional(),
  bare: flag('True leaves out the tinted ground, for a document or a screen that has its own edge.'),
  wide: flag('True fills the width of the page, with the parts side by side where they fit.'),
  caption: text('Replaces the usual line that says the picture is an example.').optional(),
};

export const picture = group(
  { ...frameFields, parts: pictureParts },
  'An illustration of the work, drawn from documents.',
);

export type PicturePart = z.output<typeof pictureParts>[number];
