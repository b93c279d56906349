import { z } from 'zod';
import { flag, group, icon, image, inTranslation, key, link, list, text, texts } from '../fields.ts';

export const authors = z.record(
  key('What an article writes after "author:".'),
  group(
    {
      name: text('The name shown on articles.'),
      role: text('A few words on who they are.').optional(),
      bio: text('A sentence or two for their page and the end of their articles.').optional(),
      image: image('Their photo.').optional(),
      team: flag('True when the author is a team, not a person.'),
    },
    'An author.',
  ),
);

export const team = list(
  group(
    {
      name: text('Their name. Without one, the card goes by the role.').optional(),
      role: text('Their job.'),
      superpower: text('What they are best at, in a few words.'),
      bio: text('A sentence or two on their work.'),
      funFact: text('One light line.').optional(),
      achievements: texts('Up to three short points.').default([]),
      image: image('Their photo.').optional(),
      icon: icon('Shown on cloth when there is no photo.').optional(),
      linkedin: link('Their LinkedIn profile.').optional(),
      github: link('Their GitHub profile.').optional(),
      sample: flag('True until a real person replaces it. It shows a "Sample" tag.'),
    },
    'A member of the team.',
  ),
  'The team, in the order shown.',
);

export const timeline = list(
  group(
    {
      year: inTranslation('figure', text('The year.')),
      event: text('What happened.'),
      description: text('One sentence on it.'),
    },
    'A milestone.',
  ),
  'The history of the company, oldest first.',
);
