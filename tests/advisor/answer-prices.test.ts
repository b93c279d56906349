import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advisorOf, files } from './answer-site.ts';

const ask = await advisorOf();
const sumsIn = (value) => [...new Set(JSON.stringify(value).match(/[$₹]\d+(,\d+)*/g))].sort();
const QUOTED = 'Other work is quoted after a free call.';

test.each([
  ['how much is the route planner', ['$85']],
  ['Chatbot ka price?', ['$179']],
  ['how much is a chatbot for my hospital', ['$179']],
  ['We have an ERP. What does the route planner cost?', ['$85']],
  ['price of the chatbot and the route planner', ['$179', '$85']],
  ['what does the Growth plan cost', ['$6,400', '$640']],
  ['what is the cheapest thing you have', ['$85']],
  ['what do you charge', ['$299']],
])('"%s" is given the price of just that', (question, sums) => {
  expect(sumsIn(ask(question))).toEqual(sums);
});

test.each([
  'What does ERP cost?',
  'How much would it cost to automate our invoices?',
  'what do you charge for a website with a chatbot',
  'how much is your negotiation bot',
  'how much for a bot that bargains with suppliers',
  'how much to connect our chatbot to Tally',
  'cost of hospital software',
  'what do you charge for Tally',
])('"%s" is told that it is quoted, and offered the team', (question) => {
  const result = ask(question);
  expect(result.answer).toMatchObject({ reply: expect.stringContaining(QUOTED), contact: true });
  expect(sumsIn(result)).toEqual([]);
});

test('a site that never says how work is quoted gets the set reply', async () => {
  const { answer } = (await advisorOf({}))('what do you charge for a website');
  expect(answer).toEqual({ reply: expect.stringContaining('lists no price'), sources: [], contact: true });
});

test('the price of something that the company does not sell is declined', () => {
  expect(ask('how much is an iphone')).toEqual({
    answer: { reply: 'Not on this site.', sources: [], contact: true },
    evidence: [],
  });
});

test('a question about the terms gets the terms', () => {
  expect(ask('is there a hidden charge').answer.reply).toContain('Setting up is free.');
});

test('a comparison gives both plans, or both tools', () => {
  expect(ask('Starter vs Growth').answer.reply).toMatch(/\$299.*a support bot.*\$640.*a named manager/s);
  expect(ask('compare the chatbot with the route planner').answer.reply).toMatch(/\$179.*van’s day.*\$85/s);
});

test('a price is given in both currencies', async () => {
  const second = `second:
  currency: INR
  prices: { starter: 25000, starter-annual: 200000, growth: 50000, growth-annual: 500000, support-bot: 15000, route-planner: 7000 }\n`;
  const pricing = files['content/data/pricing.yaml'] + second;
  const result = (await advisorOf({ ...files, 'content/data/pricing.yaml': pricing }))('route planner price');
  expect(sumsIn(result)).toEqual(['$85', '₹7,000']);
});

const PRICES = {
  'the support bot': ['$179'],
  'a chatbot': ['$179'],
  'the route planner': ['$85'],
  'the Starter plan': ['$2,390', '$299'],
  'the Growth plan': ['$6,400', '$640'],
  ERP: [],
  'a website': [],
  'invoice automation': [],
  'a voice bot': [],
  'a wedding planner': [],
  'hospital software': [],
};
const thing = fc.constantFrom(...Object.keys(PRICES));
const about = (...frames) =>
  fc
    .tuple(thing, fc.constantFrom(...frames))
    .map(([name, frame]) => ({ name, text: frame.replace('_', name) }));
const priceQuestion = about(
  'How much is _?',
  'what does _ cost',
  'price of _ please',
  'Hello, what do you charge for _?',
  'I am interested in _. What is the price?',
  'what is the fee structure for _',
);
const otherQuestion = about('Tell me about _', 'do you have _?', 'how long does _ take');

test('whatever came before, a reply and its evidence hold the price of the thing asked about and no other', () => {
  const history = fc.array(
    fc.oneof(priceQuestion, otherQuestion).map(({ text }) => text),
    { maxLength: 4 },
  );
  const followUp = fc.constantFrom('How much is it?', 'and the price?', 'what would that cost');
  fc.assert(
    fc.property(
      history,
      priceQuestion,
      fc.oneof(priceQuestion, otherQuestion),
      followUp,
      (earlier, direct, named, next) => {
        expect(sumsIn(ask(...earlier, direct.text))).toEqual(PRICES[direct.name]);
        expect(PRICES[named.name]).toEqual(
          expect.arrayContaining(sumsIn(ask(...earlier, 'What does ERP cost?', named.text, next))),
        );
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('no jumble of words brings up an example’s sum, or a price without the name of what it buys', () => {
  const words = `how much what cost price save example automating invoices ERP less plan year bot route planner Growth it and for our ?`;
  const message = fc
    .array(fc.constantFrom(...words.split(' ')), { maxLength: 8 })
    .map((picked) => picked.join(' '));
  const owners = {
    $179: /Support Bot/,
    $85: /Route Planner/,
    $299: /Plans start|Starter/,
    '$2,390': /Starter/,
    $640: /Growth/,
    '$6,400': /Growth/,
  };
  fc.assert(
    fc.property(fc.array(message, { minLength: 1, maxLength: 3 }), (questions) => {
      const { answer, evidence } = ask(...questions);
      for (const sum of sumsIn(answer)) expect(answer.reply).toMatch(owners[sum]);
      expect(sumsIn(answer)).toEqual(expect.arrayContaining(sumsIn(evidence)));
    }),
    { seed: 1, numRuns: 1500 },
  );
});
