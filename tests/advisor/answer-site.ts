import { answerFromSite } from '../../src/server/advisor/answer.ts';
import { indexSite } from '../../src/server/search/site-index.ts';
import { makeManifest, page, section } from './site.ts';

export const folds = (answers) =>
  section(
    'Questions',
    Object.entries(answers)
      .map(([question, answer]) => `<Fold title="${question}">${answer}</Fold>`)
      .join('\n'),
  );

const pricing = `currency: USD
annualBadge: Save 10%
plans:
  - { id: starter, name: Starter, description: For one job., monthlyPrice: 299, annualPrice: 2390, features: [A support bot], cta: Go }
  - { id: growth, name: Growth, description: For a team., monthlyPrice: 640, annualPrice: 6400, features: [Everything in Starter, A named manager], cta: Go }
tools:
  - { id: support-bot, name: Support Bot, alsoCalled: "chatbot, bot", price: 179, description: Answers from your manuals., link: /support-bots }
  - { id: route-planner, name: Route Planner, price: 85, description: Orders the day's deliveries., link: /route-planner }
refundDays: 30
terms:
  - { title: Cancel anytime, text: There is no minimum term. }
paymentPlan:
  title: Large projects are paid in stages
  over: 10000
  stages: [{ share: 100, when: at completion }]
`;

const synonyms = `words:
  healthcare: pharma
ignore: a, about, an, are, can, do, does, for, have, hello, how, i, in, interested, is, it, ka, me, much, my, of, our, take, tell, the, there, thing, to, we, what, which, with, work, you, your
addressed: you, your
business: we, our, software
sentence: what, how, which, best
offTopic: near me
asked:
  Copies are kept in two cities: what if your building burns down
`;

/** A firm with two plans, two tools, quoted work, and sums of money that are nobody's price. */
export const files = {
  'content/data/pricing.yaml': pricing,
  'content/data/synonyms.yaml': synonyms,
  'content/products/route-planner.mdx': page(
    { title: 'Route Planner', description: 'Plans each van’s day.', keywords: ['routing', 'Tally'] },
    folds({
      'How long does it take to set up?': 'A fleet is ready in 3 days.',
      'What does it work with?': 'It reads orders from Tally and Zoho.',
      'Can it print manifests?': 'Yes. Each driver gets a manifest.',
    }),
  ),
  'content/services/erp.mdx': page(
    {
      title: 'ERP Projects',
      description: 'One set of books.',
      lead: 'Payroll at last.',
      keywords: ['ERP', 'invoices'],
    },
    section(
      'Modules',
      `| Module | Holds |\n| --- | --- |\n| Payroll | Payslips. |\n\nPayroll is run from attendance. Copies are kept in two cities.\n\nIt costs less than the [[price-growth]] plan.\n\n<Quote by="A client" sample>Our barcodes scan at last.</Quote>`,
    ) + folds({ 'How long does ERP take?': 'A roll-out takes 12 weeks.' }),
  ),
  'content/pages/hiring-us.mdx': page(
    { title: 'Hiring us' },
    section('An example', 'Automating invoices at a cost of ₹4,20,000 saves $9,000 a year.') +
      folds({
        'What does other work cost?': 'Other work is quoted after a free call.',
        'Is there a set-up fee or hidden charge?': 'Setting up is free.',
        'What if my trade is not listed?': 'Most paperwork is alike.',
      }),
  ),
};

/** Asks the last question, after the others. */
export async function advisorOf(content = files) {
  const manifest = await makeManifest(content);
  const index = indexSite(manifest);
  return (...questions) =>
    answerFromSite({ message: questions.at(-1), history: questions.slice(0, -1) }, index, manifest.data);
}
