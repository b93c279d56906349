import { z } from 'zod';
import { eachFigure, isMoney } from '../../common/payback-figures.ts';
import { omit } from '../../common/values.ts';
import { startingFigures } from '../../model/data/calculator.ts';
import { anchor } from '../../model/fields.ts';
import { messageField } from '../../model/forms/form.ts';
import { priceLists } from '../../model/prices.ts';
import { linkAbout } from '../../model/views/link-about.ts';
import { defineBlock } from '../define.ts';

export const PaybackCalculator = defineBlock({
  description:
    "Works out the months to payback from a visitor's own figures. Its words and any figure left out come from data/calculator.yaml. Use one on a page.",
  props: {
    ...z.object(startingFigures).partial().shape,
    slowStart: z.boolean().describe('True starts with the slow start ticked.').optional(),
    id: anchor('Where a shared link jumps to.').default('payback-calculator'),
  },
  example: '<PaybackCalculator hours={120} slowStart />',
  data(site, props) {
    const { calculator, company, pricing, texts } = site.data;
    const { example } = calculator;
    const { id, currency = example.currency, slowStart = example.slowStart } = props;
    // An amount means nothing in another currency, so its box starts empty.
    const figures = eachFigure(
      (name) => props[name] ?? (isMoney(name) && currency !== example.currency ? '' : example[name]),
    );
    return {
      setup: {
        id,
        language: company.language,
        currencies: [...new Set([currency, ...priceLists(pricing).map((list) => list.currency)])],
        example: { figures, currency, slowStart },
        limits: calculator.limits,
        words: omit(calculator, 'summary', 'example', 'limits'),
        enquiry: {
          link: linkAbout(calculator.sharing.subject, texts.pricing.enquiryPage, site),
          field: messageField(site.forms),
        },
      },
    };
  },
  reads: {
    // Its figures are an example, which must never be quoted as a price or a result.
    own: () => ({}),
    brings: ({ setup }, { data: { calculator } }) => [
      { heading: calculator.form.title, text: calculator.summary, anchor: setup.id },
    ],
  },
});
