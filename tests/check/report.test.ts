import { expect, test } from 'vitest';
import { asAnnotations } from '../../src/load/check/formats.ts';
import { error, formatProblems } from '../../src/load/problems.ts';

const linesFor = (source) =>
  formatProblems([
    { ...error('a.mdx', { line: 7, column: source.indexOf('X') + 1 }, 'Wrong.', 'Mend it.'), source },
  ]).split('\n');

test('a long line is cut to the part round the caret', () => {
  const [, shown, caret] = linesFor(`${'word '.repeat(100)}X${' word'.repeat(100)}`);
  expect(caret.indexOf('^')).toBe(shown.indexOf('X'));
  expect(shown.length).toBeLessThan(120);
});

test('the caret allows for wide and combining characters', () => {
  expect(linesFor('🎉e\u0301X')[2]).toBe('    |    ^');
});

test("a file's control characters do not reach the terminal", () => {
  expect(linesFor('\u001b[2J\tX')[1]).toBe('  7 | �[2J→X');
});

test("a file's name or text cannot start a workflow command of its own", () => {
  const problems = [error('a,b:\n.mdx', { line: 1, column: 2 }, '100%\n::stop', 'Hint')];
  expect(asAnnotations({ problems, fixed: [], notes: [], fileCount: 1 }).split('\n')[0]).toBe(
    '::error file=a%2Cb%3A%0A.mdx,line=1,col=2::100%25%0A::stop%0AHint',
  );
});
