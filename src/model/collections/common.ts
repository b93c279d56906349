import { z } from 'zod';
import {
  amount,
  choice,
  day,
  figure,
  flag,
  image,
  inTranslation,
  labelledLink,
  link,
  list,
  text,
  texts,
} from '../fields.ts';
import { picture, pictureParts } from '../picture.ts';

export const draft = inTranslation(
  'own',
  flag('True keeps it off the public site. It still shows in the preview.'),
);
export const unconfirmed = flag(
  'True until the owner has confirmed what it says. The launch check lists it.',
);
export const reviewBy = day('The day from which the check warns that it is due to be read again.').optional();
export const order = amount(
  'Its place in listings: lower numbers come first, and none comes last.',
).optional();

export const ownAddress = z
  .string()
  .regex(/^(\/[A-Za-z0-9][\w.-]*)+\/?$/, 'Write an address on this site, such as /old-name.');

/** Fields of everything that has an address. */
export const pageFields = {
  title: text('The name of the page, in the browser tab, listings and search results.'),
  description: text('One or two sentences for search engines and link previews.').optional(),
  keywords: texts('Words that people might search for.').default([]),
  canonical: link('The address that search engines should prefer, if the page is a copy.').optional(),
  slug: z
    .string()
    .regex(/^[A-Za-z0-9][\w-]*$/, 'Use only letters, digits and hyphens, such as month-end-close.')
    .describe('The last part of the address, when it should differ from the file name.')
    .optional(),
  aliases: list(ownAddress, 'Old addresses that redirect here.').default([]),
  enquirySubject: text(
    'The subject that its links to the contact form fill in. Left out, it is the title, or none in pages/.',
  ).optional(),
  updated: day('The day of the last change that matters to a reader.').optional(),
  draft,
  unlisted: flag(
    'True publishes it only to those who have its address: no search engine, list or search finds it.',
  ),
  shell: choice(['full', 'minimal'], 'With minimal it has no menus, as for an advertisement.').default(
    'full',
  ),
  unconfirmed,
  reviewBy,
  image: image('A photo or screenshot, shown in place of the drawn picture.').optional(),
  imageAlt: text('What the image shows, for someone who cannot see it.').optional(),
};

/** Fields of pages that open with a headline and close with a call to action. */
export const landingFields = {
  ...pageFields,
  label: text('A few words in small capitals above the headline.').optional(),
  heading: text('The headline, if not the title. Words between *stars* show in blue.').optional(),
  lead: text('The sentence under the headline, if not the description.').optional(),
  actions: list(labelledLink, 'Up to two buttons under the headline.').max(2).optional(),
  totals: list(figure, 'Up to four key figures under the headline.').max(4).default([]),
  picture: picture.optional(),
  related: list(link('The address of a page.'), 'Pages to list at the end, such as /ai-crm.').default([]),
  closing: flag('False leaves out the usual closing call to action.', true),
};

/** Fields of landing pages that a listing shows. */
export const listedFields = {
  ...landingFields,
  description: text('One sentence for its card, also used by search engines.'),
};

export const cardPicture = pictureParts
  .max(2)
  .describe('One or two small picture parts for its card.')
  .optional();

export type FieldsFrom<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

/** What code may read from any page, whatever its collection. */
export type PageFields = FieldsFrom<typeof pageFields> & Partial<FieldsFrom<typeof landingFields>>;
