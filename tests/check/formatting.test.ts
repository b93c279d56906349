import { expect, test } from 'vitest';
import {
  article,
  ARTICLE,
  BODY,
  errorsOf,
  expectError,
  fix,
  load,
  placeOf,
  product,
  PRODUCT,
} from './support.ts';

const now = new Date('2025-06-01T12:00:00Z');

async function expectWarning(files, place, words) {
  const { site, problems } = await load(files, { now });
  expect(site).toBeDefined();
  expect(problems.map((problem) => [placeOf(problem), `${problem.message} ${problem.hint}`])).toEqual([
    [place, expect.stringContaining(words)],
  ]);
}

test.each([
  ['| a | b |\n| 1 | 2 |', 1, 1, 'not as a table'],
  ['a\tb\n1\t2', 1, 1, 'not as a table'],
  ['| a | b |\n|---|\n| 1 | 2 |', 2, 1, '2 headings: | --- | --- |'],
  ['See:\na | b \\| c | d\n—|—|—', 3, 1, '3 headings'],
  ['| a | b |\n|---|---|\n| 1 | 2 | 3 |', 3, 9, 'rest of this row is left out'],
  ['| a | b |\n|---|---|\n| 1 | 2 |\nSo it goes.', 4, 1, 'empty line after the table'],
  ['We offer:\n  • one\n  • two', 2, 3, 'not as a list'],
  ['##\u00a0Pasted', 1, 1, 'not as a heading'],
  ['We offer:\n-\u00a0one', 2, 1, 'not as a list'],
  ['1.\u2003one', 1, 1, 'not an ordinary one'],
  ['One\vtwo', 1, 4, 'control character'],
  ['-one\n-two', 1, 1, 'not as a list'],
  ['*one\n*two', 1, 1, 'not as a list'],
  ['1.one\n2.two', 1, 1, 'not as a list'],
  ['A.\n\n```js\nlet a;\n\n## More', 3, 1, 'never ends'],
  ['~~~~\na\n~~~', 1, 1, 'only ~~~~'],
  ['Bolts of 10*20 and 30*40', 1, 12, 'Write \\* for a star'],
  ['So 2**3 or 4**5', 1, 5, 'Write \\* for a star'],
  ['A **bold **word', 1, 3, 'make nothing bold'],
  ['** bold **', 1, 1, 'make nothing bold'],
  ['**Note:**words', 1, 1, 'make nothing bold'],
  ['A sentence.\n---\nMore.', 2, 1, 'into a heading'],
  ['---\ndraft: true\n---', 3, 1, 'very top of the file'],
  ['> [!NOTE]\n> Words.', 1, 3, '<Callout'],
  [':::tip\nWords.\n:::', 1, 1, '<Callout'],
  ['Words.\n\n[^Tax]: A note.', 3, 1, 'Write [^Tax] after'],
  ['<Tags items={["C:\\new"]} />', 1, 18, 'write two'],
])('%j is published, with a warning at %i:%i', (body, line, column, words) =>
  expectWarning({ [PRODUCT]: product('', body) }, `${BODY + line - 1}:${column}`, words),
);

test.each([
  'Home | About',
  '| a | b |\n|---|---|\n| 1 \\| 2 | 3 | |\n| 1 |',
  '| a |\n|---|\n1',
  '-5 degrees\n-3 degrees',
  '*One* first\n*Two* second',
  'A quotation\n— Its source',
  'Type `a\n• b`',
  '<Callout>• a</Callout>',
  '```\n```',
  '```\na\n\n\n```',
  '````\n```\na\n```\n````',
  '> ```\n> a\n> ```',
  '<Callout>\n  ```\n  • 2*3*4\n  ```\n</Callout>',
  '5 * 3 * 2, 2\\*3\\*4, \\*\\*a and card ****1234',
  '**पुणे**त and un*likely*',
  'A title\n---\nWords.',
  'A claim.[^a]\n\n[^A]: A note.',
  '<Callout title="C:\\new &amp; old">a</Callout>',
])('%j has no warning', async (body) => {
  expect((await load({ [PRODUCT]: product('', body) })).problems).toEqual([]);
});

test('--fix makes a list of pasted bullets, after any fault among them', async () => {
  const { text, problems } = await fix(PRODUCT, product('', 'We offer:\n•\tunder <5 days\n● **two**'));
  expect([text, problems]).toEqual([product('', 'We offer:\n- under \\<5 days\n- **two**'), []]);
});

test('a code sample that swallows a closing tag is named as the cause', async () => {
  const { problems } = await load({ [PRODUCT]: product('', '<Callout>\n  ```\n  a\n</Callout>') });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('never closed'),
    expect.stringContaining('code sample never ends'),
  ]);
});

test.each([
  ['title: "C:\\new"', '2:11', 'write two'],
  ['title: Tom &amp; Jerry', '2:12', 'the sign itself'],
  ['date: 2205-01-15', '2:7', 'more than a year away'],
  ['updated: 2024-02-29', '2:10', 'before it was published on 2024-03-01'],
])('%j is a warning', (fields, place, words) => expectWarning({ [ARTICLE]: article(fields) }, place, words));

test.each([
  "title: 'C:\\new'",
  'title: C:\\new & R&D;',
  'title: "C:\\\\new \\"a\\" \\u20b9"',
  'date: 2026-06-01',
  'updated: 2024-03-01',
])('%j has no warning', async (fields) => {
  expect((await load({ [ARTICLE]: article(fields) }, { now })).problems).toEqual([]);
});

test.each([
  ['title: "C:\\Users"', '2:8', "a backslash starts a code. Put it in straight quotes: 'C:\\Users'"],
  ['date: 15-Jan-25', '2:7', 'needs all four digits'],
  ['published: false', '2:1', 'write "draft: true"'],
  ['tags: #ai #erp', '2:7', '["#ai", "#erp"]'],
])('%j is refused with its cause', async (fields, place, words) => {
  await expectError({ [ARTICLE]: article(fields) }, place, words);
});

test('a list that starts beside its name is not mended into an item with a hyphen', async () => {
  const [error] = await errorsOf({ [ARTICLE]: article('tags: - ai') });
  expect([error.message, error.fix]).toEqual([expect.stringContaining('on the line below'), undefined]);
});

test('--fix gives pasted headings and items an ordinary space, and keeps the other no-break spaces', async () => {
  const pasted = (space) => article('', `##${space}Ten\u00a0kg\n\n-${space}one\n-${space}two`);
  const { text, problems } = await fix(ARTICLE, pasted('\u00a0'));
  expect([text, problems]).toEqual([pasted(' '), []]);
});
