import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { drawParts } from '../../src/blocks/picture/Parts.tsx';
import { loadSite } from '../../src/load/load.ts';
import { pictureParts } from '../../src/model/picture.ts';
import { ShellContext } from '../../src/web/ui/shell-context.ts';
import { page } from '../support/pages.ts';
import { makeProject } from '../support/project.ts';

const draw = (part, shell = {}) =>
  renderToStaticMarkup(createElement(ShellContext, { value: shell }, drawParts(pictureParts.parse([part]))));
const styles = (html, property) =>
  [...html.matchAll(new RegExp(`[";]${property}:([\\d.]+)%`, 'g'))].map(([, n]) => +n);

test('a bar is as long as its figure, however the figure is written', () => {
  const rows = ['Was | ₹1,50,000 a year', 'Is | *₹75,000*', 'Will be | ==0==', 'Half a rupee | .5'];
  expect(styles(draw({ type: 'bars', rows }), 'width')).toEqual([100, 50, 0, 0]);
});

test('a scheduled bar covers its first column to its last', () => {
  const html = draw({ type: 'schedule', columns: ['1', '2', '3', '4'], rows: ['Train | 2 | 3'] });
  expect(html).toContain('margin-left:25%;margin-right:25%');
});

test('a curve that starts below zero crosses the axis, and is also given in words', () => {
  const html = draw({ type: 'curve', values: [-100000, 0, 300000], name: 'Position' });
  expect(html).toContain('points="0,100 50,75 100,0"');
  expect(html).toContain('M0 75H100');
  expect(html).toContain('aria-label="Position −1,00,000; 0; 3,00,000');
});

test.each([
  ['mr', '1,50,000.5'],
  ['de', '150.000,5'],
])('a chart in %s writes %s', (code, figure) => {
  expect(draw({ type: 'chart', values: [150000.5, 2] }, { translated: { code } })).toContain(`>${figure}<`);
});

test('any curve stays inside its box', () => {
  const values = fc.array(fc.oneof(fc.constant(0), fc.double({ min: -1e12, max: 1e12, noNaN: true })), {
    minLength: 2,
    maxLength: 60,
  });
  fc.assert(
    fc.property(values, values, (values, compare) => {
      const lines = [...draw({ type: 'curve', values, compare }).matchAll(/points="(.*?)"/g)];
      const numbers = lines.flatMap(([, points]) => points.split(/[ ,]/).map(Number));
      expect(numbers).toHaveLength(2 * (values.length + compare.length));
      expect(numbers.filter((number) => !(number >= 0 && number <= 100))).toEqual([]);
    }),
    { seed: 13 },
  );
});

test('marks colour, highlight and cross out, and nest', () => {
  const html = draw({ type: 'handwritten', lines: ['~~6~~ ==*8* boxes=='] });
  expect(html).toMatch(/<s>6<\/s> <mark[^>]*><span class="text-pen">8<\/span> boxes<\/mark>/);
});

test("a writer's words stay words, and only marks are dropped", () => {
  const pieces = fc.constantFrom('*', '==', '~~', '=', '<b>', '&amp;', '"', 'bolt', '₹5', ' ');
  const bare = (text) => text.replace(/[*=~]/g, '');
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (chosen) => {
      const line = chosen.join('');
      const drawn = parseDocument(draw({ type: 'handwritten', lines: [line] }));
      expect(bare(DomUtils.textContent(drawn))).toBe(bare(line));
    }),
    { seed: 13 },
  );
});

test.each([
  ['<Bars rows={["Before | 9 days", "After | quicker"]} />', 'Before | 9 days'],
  ['<Bars rows={["Before | 9", "After | −₹2"]} />', 'zero or more'],
  ['<Schedule columns="1, 2" rows={["Train | 2 | 1"]} />', 'first and last columns'],
])('%s is refused with an example', async (part, advice) => {
  const file = 'content/pages/drawn.mdx';
  const { problems } = await loadSite(
    makeProject({ [file]: page('Drawn', `<Picture>\n${part}\n</Picture>`) }),
  );
  const errors = problems.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ file }]);
  expect(`${errors[0].message} ${errors[0].hint}`).toContain(advice);
});

test.each([
  ['4 kg', true],
  ['4 किलो', true],
  ['4 पेट्या आल्या', false],
])('a column that holds "%s" is set as figures: %s', (cell, isFigure) => {
  const html = draw({ type: 'ledger', columns: 'Item | Qty', rows: [`Bolts | ${cell}`] });
  expect(html.includes('text-right')).toBe(isFigure);
});
