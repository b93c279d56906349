import { expect, test } from 'vitest';
import { advisorRequest } from '../../src/model/answers.ts';
import { advisorOf } from './answer-site.ts';

const ask = await advisorOf();
const replyTo = (...questions) => ask(...questions).answer.reply;

test.each([
  ['"it" is the last subject', ['Tell me about the route planner', 'How much is it?'], '$85'],
  ['"and …" repeats the question', ['how much is the chatbot', 'and the route planner?'], '$85'],
  ['"and …" repeats a question about time', ['how long does the route planner take', 'and ERP?'], '12 weeks'],
  ['a time is the subject’s own', ['do you do ERP', 'how long does it take?'], '12 weeks'],
  ['small talk keeps the subject', ['what is the route planner', 'hello', 'price?'], '$85'],
  [
    'a thing that "it" works with is not the subject',
    ['route planner', 'does it work with our ERP?', 'how much is it'],
    '$85',
  ],
  [
    'a new subject drops the old',
    ['what is the route planner', 'do you do ERP', 'how much is it'],
    'is quoted',
  ],
  [
    'so does one that the site lacks',
    ['what is the route planner', 'do you design logos', 'how much is it'],
    'is quoted',
  ],
  [
    'so does a question too long to read again',
    ['route planner', 'we need logos '.repeat(140), 'how much is it'],
    'is quoted',
  ],
  [
    'a question about all prices is general',
    ['what is the route planner', 'what are your prices'],
    'Plans start',
  ],
])('%s', (_, questions, words) => {
  expect(replyTo(...questions)).toContain(words);
});

test('a specific question gets the sentence, and not the table or the introduction', () => {
  expect(replyTo('Does the ERP have payroll?')).toBe(
    'From ERP Projects: Modules\nPayroll is run from attendance. Copies are kept in two cities.',
  );
});

test('a testimonial is not quoted as a fact', () => {
  expect(replyTo('Does the ERP scan barcodes?')).toBe('Not on this site.');
});

test('what is true of one product is not said of another', () => {
  expect(replyTo('Does the chatbot print manifests?')).toBe('Not on this site.');
});

test('unknown software gets what the product does work with, and the team', () => {
  expect(ask('does the route planner work with Quickbooks').answer).toMatchObject({
    reply: expect.stringContaining('Tally and Zoho'),
    contact: true,
  });
});

test('a "Yes" is kept only for the question that it answers', () => {
  expect(replyTo('can the route planner print manifests')).toContain('\nYes. Each driver');
  expect(replyTo('can the route planner translate manifests')).toContain('\nEach driver');
});

test('a writer can send a question to a sentence that shares no word with it', () => {
  expect(replyTo('and if the building burns down?')).toContain('Copies are kept in two cities.');
});

test.each(['We are a pharma distributor', 'I run a transport firm', 'do you work with law firms'])(
  '"%s" gets the general answer and the team, and no other trade',
  (question) => {
    const { answer } = ask(question);
    expect(answer).toMatchObject({
      reply: expect.stringContaining('Most paperwork is alike.'),
      contact: true,
    });
    expect(JSON.stringify(answer)).not.toContain('/industries/');
  },
);

test.each([
  [Array(51).fill('hello'), 'Please send at most 50 earlier questions.'],
  [['a'.repeat(2001)], 'Please keep each earlier question under 2000 characters.'],
  ['hello', 'The history must be a list of earlier questions.'],
])('a history beyond the limits is refused with the reason', (history, reason) => {
  expect(advisorRequest.safeParse({ message: 'hello', history }).error.issues[0].message).toBe(reason);
});
