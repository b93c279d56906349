import { z } from 'zod';
import { group, icon, inTranslation, labelledLink, link, list, text, texts } from '../fields.ts';

const row = group(
  {
    title: text('The words to click.'),
    description: text('One line under them.'),
    link: link('Where it goes.'),
  },
  'A row in a menu.',
);

const menuFields = {
  label: text('The name of the menu in the header.'),
  link: link('Where that name goes on a phone, and without JavaScript.'),
};

const promo = group(
  {
    title: text('The heading.'),
    text: text('One sentence.'),
    links: list(labelledLink, 'One or two links.').min(1).max(2),
  },
  'The tinted column at the right of the menu.',
);

const linkMenu = group({ ...menuFields, rows: list(row, 'Its links.').min(1), promo }, 'A menu of links.');

const category = group(
  {
    name: text('The name in the index at the left.'),
    icon: icon('Shown beside the name.'),
    solutions: list(row, 'What the company offers in this category.').min(1),
    stack: list(
      group(
        { group: text('The kind of tool.'), tools: inTranslation('shared', texts('Their names.')).min(1) },
        'A group of tools.',
      ),
      'The Technology list under the solutions.',
    ).default([]),
  },
  'A category of services.',
);

export const navigation = z.strictObject({
  whoWeAre: linkMenu,
  services: group(
    {
      ...menuFields,
      allLabel: text('The link to the page of all services.'),
      stackTitle: text('The heading over a list of tools.'),
      categories: list(category, 'The index at the left.').min(1),
      engagement: labelledLink.describe('The heading of the right-hand column.'),
      engagementModels: list(row, 'The ways to work with the company.'),
    },
    'The Services menu.',
  ),
  industries: group(
    { ...menuFields, allLabel: text('The link to the page of all industries.'), promo },
    'The Industries menu. It lists every file in industries/ by itself.',
  ),
  insights: linkMenu,
  connect: linkMenu,
  links: list(labelledLink, 'Plain links after the menus.').default([]),
  action: labelledLink.describe('The button in the header.'),
  footer: list(
    group({ title: text('The heading.'), links: list(labelledLink, 'Its links.').min(1) }, 'A column.'),
    'The link columns in the footer.',
  ),
  legal: list(labelledLink, 'The links on the last line of the footer.'),
});
