import { z } from 'zod';
import { factId, flag, group, inTranslation, key, text, texts } from '../fields.ts';

const fact = group(
  {
    value: inTranslation('figure', text('The figure exactly as it should read, such as 15+ or 99%.')),
    label: inTranslation('shared', text('What it counts, such as "projects delivered".')),
    confirmed: flag('True once the owner has checked it. The launch check lists the rest.'),
    alsoClaimed: inTranslation(
      'shared',
      texts('Other values that have been claimed, for the owner to settle.'),
    ).default([]),
    differsFrom: factId(
      'The id of a fact that this one seems to contradict. The launch check asks while both are published.',
    ).optional(),
    note: inTranslation(
      'shared',
      text('Anything the owner should know about it. Never published.'),
    ).optional(),
  },
  'A company figure.',
);

export const facts = z.record(key('The id to write in [[double brackets]].'), fact);
