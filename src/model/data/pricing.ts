import { z } from 'zod';
import { amount, flag, group, inTranslation, key, link, list, text, texts } from '../fields.ts';
import { phrases } from './phrases.ts';

const id = key('A short id. [[price-<id>]] then gives its monthly price anywhere.');

const plan = group(
  {
    id,
    name: text('The name of the plan.'),
    description: text('Who it suits.'),
    monthlyPrice: amount('The price for one month, paid monthly.').positive(),
    annualPrice: amount('The price for a whole year, paid at once: [[price-<id>-annual]].').positive(),
    features: texts('What it includes.').min(1),
    cta: text('The words on its button.'),
    popular: flag('True adds the "most popular" tag.'),
  },
  'A bundle.',
);

const tool = group(
  {
    id,
    name: text('The name of the tool.'),
    alsoCalled: phrases(
      'Other names for this very tool. The advisor gives its price for these too.',
    ).optional(),
    price: amount('The price for one month.'),
    description: text('What it does, in one sentence.'),
    link: link('Its product page, which then shows this price.'),
  },
  'A tool sold by itself.',
);

const stage = group(
  { share: amount('The percentage due.').max(100), when: text('When it is due, such as "upfront".') },
  'One payment.',
);

export const currencyCode = (description: string): z.ZodString =>
  text(description)
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'Write a code such as USD or INR.');

const currency = currencyCode('The currency code, such as USD or INR. Its name is [[currency]].');

const taxNote = inTranslation(
  'figure',
  text('Shown with each price in this currency, such as "+ 18% GST".'),
).optional();

const second = group(
  {
    currency,
    taxNote,
    prices: z
      .record(
        key('The id of each tool and plan, each plan again with -annual, and if you wish payment-threshold.'),
        amount('The price in this currency.'),
      )
      .describe('Prices that you set. Nothing is converted.'),
  },
  'A second currency, which a visitor can switch to.',
);

export const pricing = z.strictObject({
  currency,
  taxNote,
  second: second.optional(),
  confirmed: flag(
    'True once the owner has confirmed the prices and the refund promise, for the launch check.',
  ),
  annualBadge: inTranslation(
    'figure',
    text('The badge on the annual option. It may not promise more than any plan saves.'),
  ),
  plans: list(plan, 'The bundles, cheapest first.').min(1),
  tools: list(tool, 'The tools sold one by one.'),
  refundDays: amount('How many days the full refund lasts: [[refund-days]].'),
  terms: list(
    group({ title: text('The promise.'), text: text('What it means.') }, 'One promise.'),
    'The promises that come with every plan.',
  ),
  paymentPlan: group(
    {
      title: text('The heading over the stages.'),
      over: amount('The project price above which it applies: [[payment-threshold]].'),
      stages: list(stage, 'The payments in order: [[payment-stages]].').refine(
        (stages) => stages.reduce((sum, { share }) => sum + share, 0) === 100,
        'The shares must add up to 100.',
      ),
    },
    'How large projects are paid for.',
  ),
});
