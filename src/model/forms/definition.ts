import { z } from 'zod';
import { FIELD_TYPES, isWayToReply } from '../../common/form-fields.ts';
import { choice, download, flag, group, inTranslation, link, list, text } from '../fields.ts';
import { VISIT_FIELDS } from '../../common/visit.ts';

export const MOST_FIELDS = 30;
export const FIELD_NAME = /^[A-Za-z][\w-]{0,39}$/;

/** What a page sends beside the answers. */
export const RESERVED_NAMES: string[] = ['id', 'page', 'remarks', 'formVersion', ...VISIT_FIELDS];

const option = z
  .string()
  .min(1)
  .max(200)
  .overwrite((words) => words.replace(/\s+/g, ' ').trim());

const field = group(
  {
    name: z
      .string()
      .regex(FIELD_NAME, 'Use one short word in English letters, such as budget. The words go in "label".')
      .refine((name) => !RESERVED_NAMES.includes(name), 'The site uses that name itself. Choose another.')
      .describe('One word that visitors never see. name, company, subject and message have export columns.'),
    type: choice(FIELD_TYPES, 'What it asks for. A message has many lines, and a tick is one box.'),
    label: text('What the visitor reads.'),
    required: flag('True when it cannot be left empty.'),
    placeholder: text('The hint inside it.').optional(),
    options: inTranslation('paired', list(option, 'For choice (pick one) and choices (tick any).'))
      .min(1)
      .max(100)
      .optional(),
    column: inTranslation('shared', text('Its column in Airtable, if not its label.')).optional(),
  },
  'One question.',
).superRefine(({ type, options }, context) => {
  const fault = (path: string, message: string, input?: string): void =>
    context.addIssue({ code: 'custom', path: path.split('.'), message, input });
  const hasOptions = type === 'choice' || type === 'choices';
  if (hasOptions && !options) fault('options', 'A choice needs them, as in "options: [Yes, No]".');
  if (!hasOptions && options) fault('options', 'Only a choice or choices has options. Change the type.');
  options?.forEach((words, at) => {
    if (options.indexOf(words) < at) fault(`options.${at}`, 'It is in the list twice. Remove one.', words);
  });
});

const fields = list(field, 'The questions, in order. One must be an email or a phone.')
  .max(MOST_FIELDS)
  .refine((all) => all.some(isWayToReply), 'A form needs an email or a phone field, so that you can reply.')
  .superRefine((all, context) => {
    for (const [at, { name }] of all.entries()) {
      if (all.findIndex((other) => other.name === name) === at) continue;
      const message = 'Another field has that name. Give each its own.';
      context.addIssue({ code: 'custom', path: [at, 'name'], message, input: name });
    }
  });

export const formFile = z
  .strictObject({
    title: text('The name of the form. EnquiryForm shows it as a heading.'),
    submit: text('The words on the button.'),
    fields,
    then: link('The page to open once it is sent, such as /thank-you.').optional(),
    download: download('A file beside this one, such as ./checklist.pdf. Only a sender gets it.').optional(),
    note: text('The small print under the button, if not the one in data/forms.yaml.').optional(),
    sent: group(
      { title: text('The heading.'), text: text('The sentence under it.') },
      'What the sender is told, if not the words in data/forms.yaml.',
    ).optional(),
  })
  .describe('Each file is one form, and its name is what <EnquiryForm form="…" /> asks for.');

export type FormFile = z.output<typeof formFile>;
