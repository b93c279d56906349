import { z } from 'zod';
import { LARGEST, type FigureName } from '../../common/payback-figures.ts';
import { amount, flag, group, text } from '../fields.ts';
import { currencyCode } from './pricing.ts';

const figure = (name: FigureName, description: string): z.ZodNumber => amount(description).max(LARGEST[name]);

export const startingFigures = {
  currency: currencyCode('The currency of the amounts, such as INR.'),
  hours: figure('hours', 'Hours saved a month.'),
  hourCost: figure('hourCost', 'The cost of an hour.'),
  mistakes: figure('mistakes', 'Mistakes avoided a month.'),
  mistakeCost: figure('mistakeCost', 'The cost of a mistake.'),
  running: figure('running', 'The running cost a month.'),
  oneOff: figure('oneOff', 'The one-off cost.'),
};

const example = group(
  {
    currency: startingFigures.currency.default('INR'),
    hours: startingFigures.hours.default(180),
    hourCost: startingFigures.hourCost.default(250),
    mistakes: startingFigures.mistakes.default(20),
    mistakeCost: startingFigures.mistakeCost.default(900),
    running: startingFigures.running.default(21_000),
    oneOff: startingFigures.oneOff.default(420_000),
    slowStart: flag('True starts with the slow start ticked.'),
  },
  'The figures that it opens on.',
);

const limits = group(
  {
    aim: amount('A payback of up to this many months is good.').int().min(1).default(18),
    tooLong: amount('From this many months the verdict is not to buy.').int().max(120).default(36),
  },
  'Where the verdict changes.',
).refine(({ aim, tooLong }) => aim < tooLong, 'Make "aim" fewer months than "tooLong".');

const label = (words: string) => text('The label of that figure.').default(words);

const form = group(
  {
    title: text('Its name.').default('Payback calculator'),
    example: text('Under the name, until a figure is changed.').default('An example, not a quotation'),
    own: text('There afterwards.').default('Your figures, not a quotation'),
    hours: label('Hours saved a month'),
    hourCost: label('Cost of an hour'),
    mistakes: label('Mistakes avoided a month'),
    mistakeCost: label('Cost of a mistake'),
    running: label('Running cost a month'),
    oneOff: label('One-off cost'),
    slowStart: text('The tick.').default('Slow start: no benefit in month one, half in month two'),
    currency: text('The name of the currency buttons, for screen readers.').default(
      'Currency of your figures',
    ),
    notConverted: text("Under them, in another currency than the example's.").default(
      'Nothing is converted. Enter every amount in this currency.',
    ),
    clear: text('The button that empties the boxes.').default('Clear'),
    restore: text('That button once they are empty.').default('Show the example'),
    noScript: text('Shown when JavaScript is off.').default(
      'Trying your own figures needs JavaScript. On paper, divide the one-off cost by the net monthly benefit.',
    ),
  },
  'The boxes and the words round them.',
);

const faults = group(
  {
    unreadable: text('For what is not a number.').default('Write one number, such as 250 or 1,50,000.'),
    negative: text('For a minus sign.').default('Write zero or more, with no minus sign.'),
    tooLarge: text('For more than {largest}.').default('The most that this box takes is {largest}.'),
    otherCurrency: text('For the sign of another currency than {currency}.').default(
      'This sum is in {currency}, and nothing is converted.',
    ),
  },
  'What is said under a box that cannot be used.',
);

const verdict = (description: string, title: string, words: string) =>
  group(
    {
      title: text('Two or three words beside the total.').default(title),
      text: text('A sentence or two.').default(words),
    },
    description,
  ).prefault({});

const verdicts = group(
  {
    atOnce: verdict(
      'With nothing to recover.',
      'Worth a trial',
      'It saves more than it costs from the first month, and there is no one-off cost to recover.',
    ),
    good: verdict(
      'Within the aim.',
      'Worth a trial',
      'The money comes back in month {month}, within the aim of {aim} months. Check that the saved hours will really be put to use.',
    ),
    slow: verdict(
      'Between the two limits.',
      'Think twice',
      'The money comes back in month {month}, later than the aim of {aim} months. Look for a cheaper way or a bigger job first.',
    ),
    tooSlow: verdict(
      'At the longer limit or beyond.',
      'Do not buy',
      'At {tooLong} months or more, the work may well change before the money comes back. Choose a different job.',
    ),
    never: verdict(
      'With no net benefit.',
      'Do not buy',
      'It saves no more than it costs to run, so the money never comes back.',
    ),
    noBenefit: verdict(
      'While the savings are blank.',
      'Add the savings',
      'Enter the hours saved and the cost of an hour, or the mistakes avoided and the cost of one.',
    ),
    noCost: verdict(
      'While there are no costs.',
      'Add the costs',
      'Enter the running cost, the one-off cost or both. Count your own staff’s time too.',
    ),
    fault: verdict(
      'While a box cannot be used.',
      'Check a figure',
      'Correct the marked figure to see the result.',
    ),
  },
  'The verdicts. {month} is the month in which the money comes back, and {aim} and {tooLong} are the limits.',
);

const result = group(
  {
    payback: text('Over the total.').default('Payback'),
    months: text('The total. {count} is the number.').default('{count} months'),
    oneMonth: text('The total when that is 1.').default('1 month'),
    atOnce: text('The total with nothing to recover.').default('At once'),
    overTenYears: text('The total beyond 120 months.').default('10+ years'),
    never: text('The total with no net benefit.').default('Never'),
    net: text('The savings less the running cost.').default('Net monthly benefit'),
    lowest: text('The most that is out of pocket.').default('Lowest point'),
    noLowest: text('In its place, when each month is worse than the last.').default('Keeps falling'),
    roi: text('The return on investment after {count} months.').default('Return after {count} months'),
    curve: text('Over the curve. {amount} is where it ends, after {count} months.').default(
      'Position after {count} months: {amount}',
    ),
    breakEven: text('The mark on the curve, in month {month}.').default('Month {month}'),
    table: text('Opens the curve as a table.').default('The curve in figures'),
    month: text('Its first column.').default('Month'),
    position: text('Its second column.').default('Position'),
    method: text('Under it.').default(
      'The position is the benefit so far less the cost so far. Payback is rounded up to a tenth of a month. An empty box counts as zero.',
    ),
  },
  'The result.',
);

const sharing = group(
  {
    send: text('The button that takes the result to the contact form.').default('Send with an enquiry'),
    subject: text('The subject of that enquiry.').default('Payback on a project'),
    copy: text('The button that copies the address.').default('Copy link'),
    copied: text('Said afterwards.').default('Link copied. Anyone who has it can see these figures.'),
    copyByHand: text('Over the address, when the browser will not copy it.').default(
      'Copy this link. Anyone who has it can see these figures.',
    ),
  },
  'Passing the result on.',
);

export const calculator = z.strictObject({
  summary: text('All that search, the advisor and brochures say of it.').default(
    'The payback calculator works out the ROI of a project from your own figures, and shows how many months it takes to pay for itself, or that it never will.',
  ),
  example: example.prefault({}),
  limits: limits.prefault({}),
  form: form.prefault({}),
  faults: faults.prefault({}),
  verdicts: verdicts.prefault({}),
  result: result.prefault({}),
  sharing: sharing.prefault({}),
});
