import { z } from 'zod';
import { group, labelledLink, text } from '../fields.ts';

const noticeFields = { title: text('The heading.'), text: text('The sentence under it.') };
const notice = (description: string) => group(noticeFields, description);

const field = (description: string) =>
  group(
    { label: text('The name of the field.'), placeholder: text('The hint inside it.').optional() },
    description,
  );

/** These describe the contact form only on a site that has no file for it. */
const unlessOwnFile = (description: string): string => `${description} Unused with a forms/contact.yaml.`;

const contact = group(
  {
    title: text(unlessOwnFile('The name of the form, for screen readers.')).default('Send us a message'),
    name: field(unlessOwnFile('The visitor’s name.')).prefault({ label: 'Name' }),
    email: field(unlessOwnFile('Their email address.')).prefault({ label: 'Email' }),
    company: field(unlessOwnFile('Their company.')).prefault({ label: 'Company' }),
    message: field(unlessOwnFile('Their message.')).prefault({ label: 'Message' }),
    submit: text(unlessOwnFile('The button.')).default('Send Message'),
    subject: field('The plan or demo, shown when the visitor came from its button.'),
    optional: text('After the label of a field that may stay empty.'),
    trap: text('The label of the hidden field that only spam robots fill in.'),
    choose: text('In a list from which nothing is chosen yet.').default('Choose one'),
    submitting: text('The button while the message is on its way.'),
    note: text('The small print under the button.'),
    sent: notice('Once the message is stored.'),
    missing: notice('When a required field is empty.'),
    invalidEmail: notice('When the email address is not one.'),
    invalidPhone: notice('When the phone number is not one.').prefault({
      title: 'Invalid Phone Number',
      text: 'Please check the phone number. If it is from abroad, start with + and the country code.',
    }),
    noWayToReply: text('When a form takes an email address or a phone number, and has neither.').default(
      'Please give an email address or a phone number, so that we can reply.',
    ),
    notAnOption: text('When an answer is not in its list. {field} is its label.').default(
      'Please choose one of the options for {field}.',
    ),
    marks: group(
      { missing: text('On an empty field.'), invalid: text('On a mistyped address or number.') },
      'A word or two beside the label of a field to correct.',
    ),
    tooLong: text('When a field is too long. {field} is its label and {limit} the most characters allowed.'),
    failed: notice('When sending fails and the server gives no reason.'),
    notStored: text('When the server cannot store the message.'),
    kept: text('Under the form after a failure, before the mail link.'),
    mail: text('The link that opens the message in the visitor’s mail program.'),
    mailSubject: text('The subject of that mail, unless the enquiry has one.'),
  },
  'The words that the contact form and every other form in forms/ share.',
);

const download = group(
  {
    ready: notice('Once a form that gives a file is sent.').prefault({
      title: 'Thank you',
      text: 'Your download is ready.',
    }),
    button: text('The button that gives the file.').default('Download'),
    onward: text('Without JavaScript, the link to the page that follows.').default('Continue'),
    expired: notice('When the link to a file no longer works.').prefault({
      title: 'This download link has expired',
      text: 'Fill in the form again to get a new one.',
    }),
  },
  'The file that a form gives.',
);

const invitation = (description: string) =>
  group({ ...noticeFields, submit: text('The button.') }, description);

const newsletter = group(
  {
    section: invitation('The large form, as on the home page.'),
    box: invitation('The box under a list of articles.'),
    footer: invitation('The form in the footer.'),
    email: field('The email address.'),
    consent: text('What a subscriber agrees to. It is stored with each new address as proof of consent.'),
    submitting: text('The button while the address is on its way.'),
    success: text('The toast once the address is stored.'),
    subscribed: notice('What replaces the large form afterwards.'),
    missing: notice('When the address is empty.'),
    httpError: text('The toast when the server refuses without a reason. {code} is the status.'),
    failed: notice('When the address could not be stored.'),
  },
  'The newsletter forms.',
);

export const OUR_FAULT = 'Something went wrong on our side. Please try again.';

const replies = group(
  {
    back: text('The link back to the site.'),
    notKept: text('When a message was too large to show again.'),
    tooLarge: text('When a message is too large to take. {limit} is the most kilobytes allowed.').default(
      'The request is larger than {limit} kB.',
    ),
    tooMany: text('When a visitor has sent too much in a minute.').default(
      'Too many requests. Please wait a minute and try again.',
    ),
    ourFault: text('When the server or its database fails.').default(OUR_FAULT),
    noSuchForm: text('When the server does not know the form.').default('There is no such form.'),
    updating: text('In the moment that a publish replaces the pages.').default(
      'The site is being updated. Please reload.',
    ),
    unsubscribe: invitation('The page that an unsubscribe link opens.'),
    unsubscribed: notice('Once they have unsubscribed.'),
    unknownLink: notice('When an unsubscribe link matches no subscriber.'),
  },
  'What the server says when it refuses, for unsubscribe links, and to browsers without JavaScript.',
);

export const forms = z.strictObject({
  privacy: labelledLink.describe('The link after the small print of each form.'),
  contact,
  download: download.prefault({}),
  newsletter,
  replies,
});
