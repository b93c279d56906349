import { z } from 'zod';
import { text } from '../fields.ts';

export const phrases = (description: string): z.ZodType<string[], string> =>
  text(`${description} Put commas between them.`).transform((line) =>
    line.split(/[,\n]/).flatMap((phrase) => phrase.trim() || []),
  );
