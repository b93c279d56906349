import { z } from 'zod';
import { codeOf, isLanguage, scriptOf } from '../../common/languages.ts';
import { choice, flag, group, image, inTranslation, link, list, text, texts } from '../fields.ts';
import { analytics, announcement, verification } from './marketing.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const RIGHT_TO_LEFT = /^(arab|hebr|thaa|syrc|nkoo|adlm)$/;

const language = z
  .string()
  .regex(/^[a-z]{2,3}$/, { error: 'Write a language code alone, such as mr or hi.', abort: true })
  .refine(isLanguage, { error: 'No language has that code. Marathi is mr, and Hindi is hi.', abort: true })
  .refine(
    (code) => !RIGHT_TO_LEFT.test(scriptOf(code)),
    'The site can only lay out a language that runs from left to right.',
  );

const socialLink = group(
  {
    network: choice(
      ['linkedin', 'twitter', 'github', 'youtube', 'instagram', 'facebook'],
      'Which icon to show.',
    ),
    label: text('The name of the network, for screen readers.'),
    link: link('The address of the profile.'),
  },
  'A social profile.',
);

const location = group(
  {
    title: text('The name of the office.'),
    addresses: texts('The postal address, a line at a time.').min(1),
    contacts: list(
      group(
        {
          label: text('Such as Mobile or Email.'),
          value: inTranslation(
            'shared',
            text('The number or address. It becomes a link by itself, to a chat if the label is WhatsApp.'),
          ),
        },
        'One way to reach the office.',
      ),
      'How to reach the office.',
    ),
  },
  'An office.',
);

export const company = z
  .strictObject({
    name: inTranslation('shared', text('The name of the company. Everywhere else, write [[company]].')),
    shortName: inTranslation(
      'shared',
      text('The name where space is tight, as in the header: [[short-name]].'),
    ).optional(),
    legalName: inTranslation(
      'shared',
      text('The registered name, for the copyright line and legal pages: [[legal-name]].'),
    ).optional(),
    logo: image('A mark or a wordmark, as SVG or PNG. A wide one takes the place of the name.').optional(),
    logoDark: image('The same logo for dark grounds. Without it, the logo gets a light plate.').optional(),
    colour: z
      .string()
      .regex(/^#?([\da-f]{3}){1,2}$/i, 'Write six digits or letters after a #, in quotes: "#0B6B3A".')
      .meta({
        description: 'The brand colour, in quotes, such as "#0B6B3A". Its shades are worked out.',
        kind: 'colour',
      })
      .optional(),
    sample: flag('True while the name is a stand-in. The launch check lists it.'),
    tagline: text('One sentence on what the company does, for the footer and search engines.'),
    email: z
      .email('Write an email address, such as hello@example.com.')
      .describe('The public email address: [[email]].'),
    phone: inTranslation('shared', text('The public phone number, with its country code: [[phone]].')),
    whatsapp: z
      .string()
      .regex(/^\+[\s()-]*(\d[\s()-]*){8,15}$/, 'Write it with its country code, such as +91 98765 43210.')
      .describe(
        'The WhatsApp number, with its country code: [[whatsapp]]. A link to it is [[whatsapp-link]].',
      )
      .optional(),
    city: text('The city of the head office: [[city]].'),
    country: text('Its country: [[country]].'),
    hours: inTranslation('figure', text('When the phone is answered: [[hours]].')),
    timeZone: inTranslation(
      'shared',
      text('The time zone that decides when a dated article appears.'),
    ).refine(isTimeZone, 'Write a time zone such as Asia/Kolkata.'),
    language: text('The language of the site, such as en-IN.').regex(
      /^[a-z]{2,3}(-[A-Z]{2})?$/,
      'Write a language code such as en-IN.',
    ),
    languages: list(language, 'The languages that it is translated into, such as [mr, hi].').default([]),
    booking: link('The booking page: [[booking]]. Left empty, those buttons go to /contact.').optional(),
    video: link('The company video: [[video]]. Left empty, that link goes to /portfolio.').optional(),
    social: list(socialLink, 'The icons in the footer.').default([]),
    locations: list(location, 'The offices, head office first.').min(1),
    announcement: announcement.optional(),
    verification: verification.optional(),
    analytics: analytics.optional(),
    // Off unless it is asked for, because a site's privacy page may promise that nothing is counted.
    countVisits: flag(
      'True counts visits, unanswered questions, fruitless searches and 404s for the desk, with no cookie.',
    ),
    awardsConfirmed: flag(
      'True once the owner has confirmed each award and hackathon that the launch check lists.',
    ),
  })
  .refine(({ logo, logoDark }) => logo || !logoDark, {
    path: ['logoDark'],
    message: 'Add "logo" too, for light grounds.',
  })
  .refine(({ language: own, languages }) => new Set([codeOf(own), ...languages]).size > languages.length, {
    path: ['languages'],
    message: 'List each language once, and leave out the one in "language".',
  });
