import type { Page, Site } from '../site.ts';
import type { PageFields } from './common.ts';
import { figuresLine, type About } from './define.ts';

type Offer = Page<Pick<PageFields, 'title' | 'description' | 'lead' | 'totals'> & { features: string[] }>;

/** What the collections of things for sale have in common. */
export const offer = {
  describes: 'offer' as const,
  opening: ({ fields }: Offer) => [
    fields.description,
    fields.lead,
    fields.features.join(' · '),
    figuresLine(fields.totals),
  ],
  structuredData: ({ fields }: Offer, _site: Site, { description, url, company }: About) => ({
    '@type': 'Service',
    name: fields.title,
    description,
    url,
    provider: company,
  }),
};
