import { expect, test } from 'vitest';
import { advisorOf, files } from './answer-site.ts';
import { page, section } from './site.ts';

const ask = await advisorOf({
  ...files,
  'content/case-studies/depot.mdx': page(
    {
      title: 'Depot Dispatch',
      description: 'Vans are loaded from one list.',
      keywords: ['warehouse loading'],
      category: 'ai',
      client: 'A depot',
      technologies: ['Python'],
      results: [{ value: '40%', label: 'less waiting' }],
    },
    `${section('The morning', 'Drivers queued at the gate.')}<Section label="The result" title="Away sooner">Waiting is down by 40%. Drivers like it.</Section>`,
  ),
  'content/services/weighing.mdx': page(
    { title: 'Weighing Systems', description: 'Links the scale to the books.' },
    section('Slips', 'Each weighbridge slip is photographed and reconciled.'),
  ),
});
const answerTo = (...questions) => ask(...questions).answer;

test.each([
  [['what was the result of the depot project']],
  [['example of warehouse loading you built']],
  [['tell me about depot dispatch', 'what were the results?']],
])('%j gets what the project was, and what came of it', (questions) => {
  expect(answerTo(...questions).reply).toMatch(/Vans are loaded from one list\.\nWaiting is down by 40%\.$/);
});

test('a need gets what is on offer, then the line that meets it, and a link to that line', () => {
  expect(answerTo('we have to reconcile weighbridge slips')).toMatchObject({
    reply: expect.stringMatching(/Links the scale to the books\.\nEach weighbridge slip/),
    sources: [{ url: '/weighing#slips' }],
  });
});

test('a situation told in many other words is answered, with the team, where a general question is declined', () => {
  const story = 'uncle scribbles weighbridge slips till midnight, reconciling them exhausts everybody badly';
  expect(answerTo(story)).toMatchObject({
    reply: expect.stringContaining('weighbridge slip'),
    contact: true,
  });
  expect(answerTo(`why does ${story}`).sources).toEqual([]);
});

test('"cheaper than" gives both prices', () => {
  expect(answerTo('is the route planner cheaper than the chatbot').reply).toMatch(/\$85.*\$179/s);
});

test('a "Yes" is kept for the question that it answers, and not for a fragment', () => {
  expect(answerTo('Can the route planner print manifests?').reply).toContain('Yes. Each driver');
  expect(answerTo('route planner', 'print manifests?').reply).toMatch(/\nEach driver/);
});

test('"works with …?" goes on about the same tool, whose price then follows', () => {
  expect(answerTo('what is the route planner', 'works with tally also?', 'how much').reply).toContain('$85');
});
