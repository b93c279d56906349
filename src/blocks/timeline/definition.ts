import { defineBlock, together } from '../define.ts';

export const Timeline = defineBlock({
  description: 'The milestones in data/timeline.yaml.',
  data: ({ data }) => ({ timeline: data.timeline }),
  reads: {
    brings: ({ timeline }) =>
      together(timeline.map(({ year, event, description }) => `${year} · ${event}: ${description}`)),
  },
});
