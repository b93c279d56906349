import type { z } from 'zod';
import { frameFields, partFields } from '../../model/picture.ts';
import { defineBlock } from '../define.ts';

export const Picture = defineBlock({
  description: 'An illustration drawn from documents. People write in ink; the machine writes in blue.',
  holds: ['Message', 'Flow', 'Ledger', 'Chart', 'Calendar', 'Form'],
  props: frameFields,
  example: `<Picture window="Stores" stamp="Ordered">
  <Message from="Storekeeper" text="Are we short of ==M12 bolts==?" />
  <Flow steps="Stock counted, Usage projected" />
  <Chart title="Boxes used" values={[4, 6, 5, 8]} labels="Jan, Feb, Mar, Apr" forecast={1} />
  <Ledger columns="Item | Qty" rows={["M12 bolt | 8"]} total="Boxes | 8" />
  <Form title="Purchase order" fields={["Supplier | Usual", "Due | Friday"]} />
  <Calendar days="M, T, W, T, F" weeks={["- o - - x"]} />
</Picture>`,
  data: ({ data }) => ({ usualCaption: data.texts.labels.example }),
  // It is an invented example.
  reads: { as: 'nothing' },
});

const part = <Shape extends z.ZodRawShape>(description: string, props: Shape) =>
  defineBlock({ description, props, reads: { as: 'nothing' } });

export const Message = part('A chat message or an email in a picture.', partFields.message);
export const Flow = part('A dashed line of the steps that the machine took.', partFields.flow);
export const Ledger = part('A small ruled table in a picture.', partFields.ledger);
export const Chart = part('A bar chart in a picture.', partFields.chart);
export const Calendar = part('A grid of days or slots in a picture.', partFields.calendar);
export const Form = part('A filled-in document in a picture.', partFields.form);
