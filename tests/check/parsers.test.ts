import fc from 'fast-check';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseMdx, syntaxPlugins } from '../../src/load/read/parsers.ts';

const wholeParser = unified().use(remarkParse).use(remarkMdx).use(syntaxPlugins);

const PIECES = [
  ...'@|:-.\\*_( \n',
  '\n\n',
  '\n:-\n',
  '\n-:\n',
  '\n-|-\n',
  '> ',
  '- ',
  'a',
  'example.org',
  'www.',
  'WWW.',
  'http://',
  'HTTPS://',
  'mailto:',
  '&#64;',
  '&commat;',
  '&#119;ww.',
  'www\\.',
  'http\\://',
  '[b](/c)',
];

test('leaving out the constructs that a text cannot match never changes its tree', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 8, size: 'max' });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join('');
      expect(parseMdx(text)).toEqual(wholeParser.parse(text));
    }),
    { seed: 2024, numRuns: 2000 },
  );
});
