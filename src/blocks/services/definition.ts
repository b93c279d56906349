import { cardsOf } from '../../model/collections/pages-of.ts';
import { services } from '../../model/collections/service.ts';
import { choice } from '../../model/fields.ts';
import { compact } from '../compact.ts';
import { defineBlock, listed } from '../define.ts';

export const ServiceRows = defineBlock({
  description: 'A row for each file in services/.',
  props: {
    show: choice(
      ['all', 'featured', 'core', 'other'],
      'Which to list. "other" is all but the core ones.',
    ).default('all'),
    compact,
  },
  example: '<ServiceRows show="featured" />',
  lists: () => services.name,
  data: (site, { show }) => ({
    services: cardsOf(
      site,
      services,
      'description',
      'outcome',
      'features',
      'popular',
      'featured',
      'core',
    ).filter(({ featured, core }) => ({ all: true, featured, core, other: !core })[show]),
    popularLabel: site.data.texts.labels.popular,
  }),
  reads: { brings: ({ services }) => listed(services) },
});
