import { manifestOf } from '../../src/build/output/manifest.ts';
import { makeSite } from '../support/project.ts';

export const page = (fields, body) =>
  `---\n${Object.entries({ description: 'A page of the test site.', ...fields })
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join('\n')}\n---\n\n${body}\n`;

export const section = (title, body) => `<Section title="${title}">\n${body}\n</Section>\n\n`;

const pages = {
  'content/pages/pricing.mdx': page(
    { title: 'Pricing' },
    section('Plans', '<PricingPlans />') +
      section('Tools', '<PricingTools />') +
      section('Terms', '<PricingTerms />'),
  ),
  'content/pages/contact.mdx': page({ title: 'Contact' }, section('Reach us', '<ContactDetails />')),
  'content/pages/faq.mdx': page({ title: 'Questions' }, section('Asked often', '<Faq />')),
  'content/industries/healthcare.mdx': page(
    {
      title: 'Healthcare',
      description: 'Discharge files for hospitals.',
      keywords: ['hospital', 'nursing home'],
    },
    section(
      'Billing desk',
      `${'Ward rounds end at noon.\n\n'.repeat(40)}Insurance claims go out whether or not the clerk is in.`,
    ),
  ),
  'content/industries/restaurant.mdx': page(
    { title: 'Restaurants', description: 'Kitchen stock counted daily.' },
    section('Payouts', 'Delivery payouts are reconciled in Pune.'),
  ),
};

/** What the server knows of a small site. */
export async function makeManifest(files = {}) {
  return manifestOf(await makeSite({ ...pages, ...files }), { SITE_URL: 'https://site.test' }, []);
}
