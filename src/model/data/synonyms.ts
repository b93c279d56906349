import { z } from 'zod';
import { text } from '../fields.ts';

export const phrases = (description: string): z.ZodType<string[], string> =>
  text(`${description} Put commas between them.`).transform((line) =>
    line.split(/[,\n]/).flatMap((phrase) => phrase.trim() || []),
  );

export const synonyms = z.strictObject({
  words: z
    .record(z.string().min(1), phrases('The words and phrases that visitors use for it.'))
    .describe('Each line starts with words that the site uses.'),
  ignore: phrases('Words that say nothing about the subject of a question.'),
  addressed: phrases('Words that show that a question is about this company.'),
  business: phrases('Words that show that the visitor wants something for a business.'),
  sentence: phrases('Words that show that a message is a question or request, and not a list of keywords.'),
  offTopic: phrases('Words that show that a question is about something else.'),
});
