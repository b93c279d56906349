import { repliesData } from '../../model/views/shell.ts';
import { defineBlock } from '../define.ts';

export const Advisor = defineBlock({
  description: 'A box that answers questions from the pages of this site.',
  data: (site) => ({ texts: site.data.advisor.box, replies: repliesData(site) }),
  reads: { as: 'nothing' },
});
