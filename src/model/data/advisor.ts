import { z } from 'zod';
import { flag, group, labelledLink, list, text, texts } from '../fields.ts';
import { phrases } from './phrases.ts';

const smallTalk = group(
  {
    when: phrases('What the visitor might say.'),
    besides: phrases('Other words that may come with it.').optional(),
    reply: text('What the advisor says.'),
    contact: flag('True adds the link to the contact form.'),
  },
  'A set reply, used when the message says nothing else.',
);

export const advisor = z.strictObject({
  replies: group(
    {
      from: text('Before a quoted passage. {source} is its page and section.'),
      noAnswer: text('When the site has no answer.'),
      toolPrice: text(
        "A tool's price, where its page does not answer that. It has {name} and {price}.",
      ).default('{name} costs {price}.'),
      planPrice: text("A plan's price. It has {name}, {price} and {yearly}.").default(
        'The {name} plan costs {price}, or {yearly}.',
      ),
      planHolds: text('What a plan includes. It has {name} and {features}.').default(
        '{name} includes {features}.',
      ),
      noPrice: text('For work with no listed price, where no page says how it is quoted.').default(
        'This site lists no price for that. The team can give you a quotation.',
      ),
      untranslated: text('In a further language, over the link to a page that is not translated.').default(
        'The answer is on a page that is only in English:',
      ),
      smallTalk: list(smallTalk, 'Greetings, thanks and questions about the advisor itself.'),
      sources: text('The name of the links under an answer, for screen readers.'),
      contact: labelledLink.describe(
        'The link under an answer. It carries the conversation into the contact form.',
      ),
      meanwhile: text("Between an error and the site's own best match."),
      byModel: text('Under an answer that a language model has worded.').default(
        'Worded by a language model from the pages below. It can make mistakes.',
      ),
      withModel: text('With a model set up, this replaces any set reply that says "language model".').default(
        'I am automatic, and not a person. I search this site, and a language model may word the answer from what I find. Such an answer is labelled, and links to its pages. You can reach the team through the contact form.',
      ),
      carried: group(
        {
          title: text('The first line.').default('What I asked on your website:'),
          question: text('Each question. {question} is its text.').default('Q: {question}'),
          answer: text('Each answer. {answer} is its beginning.').default('A: {answer}'),
        },
        "How a conversation is written into the contact form's message.",
      ).prefault({}),
    },
    'What the advisor says, in its own box and in the chat.',
  ),
  errors: group(
    {
      http: text('When a server refuses. {status} and {statusText} are its reply.'),
      unreachable: text('When the visitor cannot reach our own server.').default(
        'The advisor cannot be reached just now. Check your connection and send your question again.',
      ),
      tooLong: text('When a question is too long. {limit} is the most characters.').default(
        'Please keep the question under {limit} characters.',
      ),
      network: text('When our server cannot reach the webhook. {message} is the reason.'),
      other: text('Any other failure of the webhook. {message} is the reason.'),
      unexpected: text('When the reply cannot be read.'),
      empty: text('When the webhook replies without an answer.'),
    },
    'What the advisor says when it fails.',
  ),
  box: group(
    {
      label: text('Over the question.'),
      placeholder: text('In the empty question box.'),
      hint: text('Beside the button, on wide screens with a keyboard.'),
      send: text('The button.'),
      name: text('Over the reply.'),
      greeting: text('Shown before the first question.'),
      thinking: text('Shown while waiting.'),
      examplesTitle: text('Over the example questions.'),
      examples: texts('Questions to try with one click.').max(4),
      restart: text('The button that clears the conversation.').default('Start again'),
      noScript: text('Shown when JavaScript is off.'),
    },
    'The Advisor block.',
  ),
  chat: group(
    {
      open: text('The floating button, for screen readers.'),
      close: text('The button that closes the panel.'),
      title: text('The heading of the panel.'),
      subtitle: text('The line under it.'),
      conversation: text('The name of the list of messages, for screen readers.'),
      greeting: text('The first message.'),
      you: text("Over the visitor's messages."),
      bot: text('Over the replies.'),
      placeholder: text('In the empty message box.'),
      message: text('The name of that box, for screen readers.'),
      send: text('The button beside it, for screen readers.'),
      typing: text('Read out while the three dots show.'),
      reply: text('The reply on every page but the home page.'),
      wantsTeam: phrases('Words that ask for a person, and so bring up the offer below.').prefault(
        'person, human, someone, somebody, representative, executive, live agent, real agent, an agent, staff, salesperson, sales team, your team, the team, customer care, talk to, talk with, speak to, speak with, call me, call back, callback, contact me, email me, mail me, reach me, get in touch, baat',
      ),
      emailPrompt: text('Asks for an address, so that the team can reply.'),
      email: text('The name of the email box.'),
      file: text('The button that sends the conversation to the team.'),
      filing: text('That button while it is sending.'),
      filed: text('The confirmation. {email} is the address.'),
      correct: text('The button after it, for a mistyped address.').default('Use another address'),
      invalidEmail: text('When the address is not one.'),
      fileFailed: text('When it cannot be sent. The email address of the company follows.'),
      visitor: text('The name on the enquiry, since the chat asks for none.'),
      subject: text('The subject of the enquiry.'),
      loadFailed: text('When the panel cannot be fetched.'),
    },
    'The chat widget.',
  ),
  search: group(
    {
      open: text('The header button and the dialog, for screen readers.'),
      close: text('The button that closes the dialog.'),
      placeholder: text('In the empty search box.'),
      startTitle: text('Over the links that show before anything is typed.'),
      start: list(labelledLink, 'Those links. They also show when a search fails or finds nothing.'),
      searching: text('Shown while waiting.'),
      count: text('Over the results. {count} is their number.'),
      nothing: text('When nothing matches. {query} is what was typed.'),
      failed: text('When the server cannot be reached.'),
      tooMany: text('When a visitor has searched too often in a minute.').default(
        'Too many searches. Wait a minute, then try again.',
      ),
      retry: text('The button under it.'),
      keys: text('The line on using the keyboard.'),
      loadFailed: text('When the dialog cannot be fetched.'),
      nearest: text('Over the suggestions on the page for an unknown address.'),
    },
    'The site search.',
  ),
});
