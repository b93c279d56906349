import { z } from 'zod';
import { consent } from './consent.ts';
import { counting } from './counting.ts';
import { group, icon, inTranslation, key, labelledLink, link, list, text, texts } from '../fields.ts';

const filterButton = group(
  {
    label: text('The words on the button.'),
    icon: icon('Shown before them.').optional(),
    description: text('For a category of articles, the sentence under the heading of its page.').optional(),
  },
  'A filter button.',
);

const categoryKey = key('What a page writes after "category:". Add as many as you need.');

const filterFields = {
  filter: text('The name of the row of buttons, for screen readers.'),
  categories: z
    .record(categoryKey, filterButton)
    .refine((buttons) => 'all' in buttons, 'Add a category "all", for the button that shows everything.')
    .describe('The filter buttons. The one called all shows everything.'),
};

const emptyState = {
  emptyTitle: text('The heading when nothing matches.'),
  emptyText: text('The advice under it.'),
};

const landing = (kind: string) =>
  group(
    {
      label: text('The label above the headline, unless the page has its own.'),
      parent: labelledLink.describe('The page that lists them all.'),
      actions: list(labelledLink, 'The buttons, unless the page has its own. {title} is its title.').max(2),
      relatedTitle: text('The heading over the related pages.'),
    },
    `Words shared by every ${kind} page.`,
  );

export const interfaceTexts = z.strictObject({
  shell: group(
    {
      skip: text('The link that skips the header.'),
      home: text('The name of the home page in a trail of links.'),
      mainMenu: text('The name of the header menu, for screen readers.'),
      footerMenu: text('The name of the footer links, for screen readers.'),
      openMenu: text('The button that opens the menu on a phone.'),
      closeMenu: text('The button that closes it.'),
      darkTheme: text('The theme switch.'),
      backToTop: text('The arrow that leads back up.'),
      contactBar: text("The name of the bar at the foot of a phone's screen, for screen readers.").default(
        'Get in touch',
      ),
      call: text('The button in that bar that rings you.').default('Call'),
      chat: text('The one that opens the chat.').default('Chat'),
      newTab: text('Read out after a link that opens a new tab.'),
      notifications: text('The name of the toast area, for screen readers.'),
      closeToast: text('The name of the button that closes a toast.').default('Close toast'),
      copyright: text('The last line of the footer. {year} is this year.'),
      draft: text('The banner on a draft in the preview.'),
      scheduled: text('The banner on a future article in the preview. {date} is its day.'),
    },
    'The header and footer.',
  ),
  notFound: group(
    {
      code: text('The large figure.'),
      title: text('The heading.'),
      text: text('The sentence under it.'),
      home: text('The link to the home page.'),
    },
    'The page for an unknown address.',
  ),
  error: group(
    { title: text('The heading.'), reload: text('The button.') },
    'The screen when a page breaks.',
  ),
  labels: group(
    {
      sample: text('The tag on a sample person or quote.'),
      popular: text('The tag on the most popular plan or service.'),
      example: text('The line under a drawn picture.'),
      perMonth: text('After a monthly price.'),
      table: text('The name of a table, for screen readers.'),
      footnotes: text('The heading over footnotes, for screen readers.').default('Footnotes'),
      footnoteBack: text('The link from a footnote to its mark. {number} is the footnote’s.').default(
        'Back to reference {number}',
      ),
      related: text('The label and heading over related pages.'),
      numbers: texts('The words for a count, from 0 up. A larger count is given in digits.').default(
        'no one two three four five six seven eight nine ten eleven twelve'.split(' '),
      ),
      announcement: text('The name of the announcement bar, for screen readers.').default('Announcement'),
      play: text('On a video. {provider} is where it is.').default('Play on {provider}'),
    },
    'Small words used in many places.',
  ),
  closing: group(
    { title: text('The heading.'), text: text('The sentence.'), action: labelledLink },
    'The call to action that ends a page without one of its own.',
  ),
  contact: group(
    {
      email: text('Beside the email address.'),
      phone: text('Beside the phone number.'),
      address: text('Beside the address.'),
      hours: text('Beside the opening hours.'),
      whatsapp: text('Beside the WhatsApp number.').default('WhatsApp'),
    },
    'The labels of the contact details.',
  ),
  languages: group(
    {
      label: text('The name of the language menu, for screen readers.').default('Language'),
      untranslated: text(
        'Under this language in that menu, on a page that is not translated into it.',
      ).default('This page is only in English.'),
      home: text('The link after that, to the home page in this language.').default('Go to the home page'),
      mark: text('Beside a link to a page that is not translated.').default('EN'),
      markName: text('What a screen reader says for that mark.').default('in English'),
    },
    'For a site with several languages.',
  ).prefault({}),
  consent: consent.prefault({}),
  counting: counting.prefault({}),
  team: group(
    { superpower: text('Before a superpower.'), funFact: text('Before a fun fact.') },
    'The labels on a team card.',
  ),
  products: landing('product'),
  services: landing('service'),
  claims: landing('claim'),
  industries: landing('industry'),
  caseStudies: landing('case study')
    .extend({
      back: labelledLink.describe('The link back to the list.'),
      client: text('Before the name of the client.'),
      builtWith: text('Over the list of tools.'),
      categories: z.record(categoryKey, text('Its name.')).describe('The kinds of project.'),
    })
    .describe('The words that every case study shares.'),
  articles: group(
    {
      parent: labelledLink.describe('The page that lists them all.'),
      search: text('The placeholder in the search box.'),
      ...filterFields,
      tags: inTranslation('own', z.record(z.string().min(1), text('What readers see.')))
        .describe('For a translation: each tag as the articles spell it, and its words in this language.')
        .default({}),
      featuredTitle: text('The heading over featured articles.'),
      allTitle: text('The heading over all articles.'),
      categoryTitle: text('The heading over one category. {category} is its label.'),
      lists: group(
        {
          category: text('Under the heading of a category. {name} is its label.').default(
            'Everything that we have written on {name}, with the newest article first.',
          ),
          tagTitle: text('The heading of a tag’s page. {name} is the tag.').default('Articles tagged {name}'),
          tag: text('Under it. {name} is the tag.').default(
            'Every article of ours that is tagged {name}, with the newest first.',
          ),
          authorTitle: text('The heading of an author’s page. {name} is their name.').default(
            'Articles by {name}',
          ),
          author: text('Under it, for an author with no bio. {name} is their name.').default(
            'Every article that {name} has written for this site, with the newest first.',
          ),
          all: text('Under the heading of the later pages of all articles.').default(
            'Everything that we have published, with the newest article first.',
          ),
        },
        'The pages that list articles by category, tag and author.',
      ).prefault({}),
      count: text('Read out after filtering. {count} is the number found.'),
      ...emptyState,
      clear: text('The button that clears the search and filter.'),
      loadFailed: text('Shown when the full list cannot be fetched.'),
      previous: text('The button for the previous page of the list.'),
      next: text('The button for the next page.'),
      page: text('Between them. {page} and {pages} are numbers.'),
      readTime: text('The reading time. {minutes} is the number.'),
      contents: text('The heading of the contents list.'),
      headingLink: text('The link beside a heading, for screen readers. {heading} is the heading.'),
      relatedTitle: text('The heading over related articles.'),
      contactText: text('The sentence that ends an article.'),
      contact: labelledLink.describe('The link after it.'),
    },
    'Articles and their lists.',
  ),
  faq: group({ ...filterFields, ...emptyState }, 'The list of questions.'),
  collections: z
    .record(key('The folder in content/.'), landing('such').partial())
    .describe('Words for any kind of page that has none above.')
    .default({}),
  pricing: group(
    {
      period: text('The name of the monthly or annual switch, for screen readers.'),
      monthly: text('The monthly option.'),
      annual: text('The annual option.'),
      perMonthAnnually: text('After a price paid annually.'),
      saving: text('The saving on a plan. {amount} and {percent} are worked out.'),
      yearlyTotal: text('The yearly bill. {amount} is the annual price.'),
      planSubject: text('The subject of an enquiry about a plan. {plan} and {period} are filled in.'),
      enquiryPage: link('The page that plan buttons open.'),
      learnMore: text('The link from a tool to its page.'),
      currency: text('The name of the currency switch, for screen readers.').default('Currency'),
      beforeTax: text('[[tax-note]] where pricing.yaml has no taxNote.').default('before tax'),
      taxAsMarked: text('[[tax-note]] where the two currencies differ in theirs.').default(
        'with tax as marked',
      ),
      compare: labelledLink.describe('The link beside the price on a product page.'),
    },
    'The price lists.',
  ),
});
