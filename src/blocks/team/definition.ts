import { defineBlock, together } from '../define.ts';

export const Team = defineBlock({
  description: 'A card for each person in data/team.yaml.',
  data: ({ data }) => ({
    members: data.team,
    texts: { ...data.texts.team, sample: data.texts.labels.sample },
    networks: Object.fromEntries(data.company.social.map(({ network, label }) => [network, label])),
  }),
  reads: {
    brings: ({ members, texts }) =>
      together(
        members.map(
          ({ name, role, bio, sample }) =>
            `${[name, role].filter(Boolean).join(', ')}${sample ? ` (${texts.sample})` : ''}: ${bio}`,
        ),
      ),
  },
});
