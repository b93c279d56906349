import { z } from 'zod';
import { group } from '../fields.ts';
import { phrases } from './phrases.ts';

const meanings = (description: string) =>
  z.record(z.string().min(1), phrases('What visitors type for it.')).describe(description).default({});

export const glossary = group(
  {
    words: meanings(
      'Each line starts with English words, and lists those of this language. "… का" closes a clause, and "क्या …" opens one.',
    ),
    postpositions: meanings('The same, for words that follow their noun or are joined to it.'),
    endings: phrases('What is joined to a word and leaves its meaning as it was.').default([]),
    ignore: phrases('Words that say nothing about the subject of a question.').default([]),
  },
  "For a further language's file, such as synonyms.mr.yaml: how its questions are read into English.",
).prefault({});

export type Glossary = z.output<typeof glossary>;
