import { pick } from '../../common/values.ts';
import { choice } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Newsletter = defineBlock({
  description: 'A newsletter sign-up, with its own heading. Its words are in data/forms.yaml.',
  props: {
    look: choice(['section', 'box'], 'Large enough to fill a section, or a box to follow a list.').default(
      'section',
    ),
  },
  example: '<Newsletter look="box" />',
  data: ({ data }) => ({ words: pick(data.forms.newsletter, 'section', 'box', 'subscribed') }),
  reads: { as: 'nothing' },
});
