import { flag, text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Fold = defineBlock({
  description:
    'Text that stays folded under its title until it is pressed. Search finds it, and it prints open. With a question for its title, it is what the advisor quotes first.',
  holds: 'content',
  props: { title: text('The words to press.'), open: flag('Set it to start unfolded.') },
  reads: { isFolded: true },
  example:
    '<Fold title="What the price leaves out">Hosting and messages are billed by their providers.</Fold>',
});
