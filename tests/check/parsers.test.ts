import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parsePage } from '../../src/load/read/parsers.ts';
import { simplify } from '../../src/load/read/simplify.ts';

const wholeParser = unified().use(remarkParse).use(remarkMdx).use(remarkGfm, { singleTilde: false });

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
  ...['[b', '](', '](https://example.org)', '](a@example.org)', '="www.example.org"', ')', '`', '!'],
  ...['~', '~~a~~', '[^a]', '\n\n[^a]: ', '- [ ] a', '- [X] a', '- [\n] a'],
];

test('leaving out the parts of GFM that a text cannot match never changes its tree', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 8, size: 'max' });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join('');
      const whole = wholeParser.parse(text);
      simplify(whole);
      expect(parsePage({ file: 'a.mdx', body: text })).toEqual(whole);
    }),
    { seed: 2024, numRuns: 2000, examples: [[['](https://example.org){a']]] },
  );
});
