import { z } from 'zod';
import { inTranslation } from '../fields.ts';
import { cues } from './cues.ts';
import { glossary } from './glossary.ts';
import { phrases } from './phrases.ts';

const vocabulary = z.strictObject({
  words: z
    .record(z.string().min(1), phrases('The words and phrases that visitors use for it.'))
    .describe('Each line starts with words that the site uses.'),
  ignore: phrases('Words that say nothing about the subject of a question.'),
  addressed: phrases('Words that show that a question is about this company.'),
  business: phrases('Words that show that the visitor wants something for a business.'),
  sentence: phrases('Words that show that a message is a question or request, and not a list of keywords.'),
  offTopic: phrases('Words that show that a question is about something else.'),
  asked: z
    .record(z.string().min(1), phrases('Other ways of asking for it.'))
    .describe(
      'Each line starts with a question on the site, or with a few words of the sentence that answers.',
    )
    .default({}),
  cues,
  glossary,
});

export const synonyms = inTranslation('own', vocabulary);
