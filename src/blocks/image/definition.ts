import { image, text } from '../../model/fields.ts';
import { defineBlock } from '../define.ts';

export const Image = defineBlock({
  description: 'A photo or screenshot with a caption. Without a caption, ![what it shows](./file.jpg) does.',
  props: {
    src: image('The picture.'),
    alt: text('What it shows, for someone who cannot see it.'),
    caption: text('A line under it.').optional(),
  },
  example: '<Image src="./example.png" alt="The cover of a red ledger" caption="The daily book." />',
  reads: { as: 'nothing' },
});
