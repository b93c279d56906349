import { z } from 'zod';
import { factId, flag, group, key, text, texts } from '../fields.ts';

const fact = group(
  {
    value: text('The figure exactly as it should read, such as 15+ or 99%.'),
    label: text('What it counts, such as "projects delivered".'),
    confirmed: flag('True once the owner has checked it. The launch check lists the rest.'),
    alsoClaimed: texts('Other values that have been claimed, for the owner to settle.').default([]),
    differsFrom: factId(
      'The id of a fact that this one seems to contradict. The launch check asks while both are published.',
    ).optional(),
    note: text('Anything the owner should know about it. Never published.').optional(),
  },
  'A company figure.',
);

export const facts = z.record(key('The id to write in [[double brackets]].'), fact);
