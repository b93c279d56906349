import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IMAGES_URL } from '../../src/build/pictures/images.ts';
import { linksIn, RenderedLinks } from '../../src/build/output/rendered-links.ts';
import { formatProblems } from '../../src/load/problems.ts';
import { writeFiles } from '../support/project.ts';
import { MD, MDX, publish } from './rendering.ts';
import { PNG, project } from './support.ts';

const NAMES = [
  'a',
  'é',
  'e\u0301',
  'ẞ',
  'İ',
  'साठा',
  '库存',
  '🎉',
  '50%',
  '%41',
  'é%zz',
  'a&b',
  "a'b",
  'A.b',
  'main',
  'related',
];
writeFiles(
  project,
  Object.fromEntries(
    NAMES.flatMap((name) => [
      [`content/articles/${name}.png`, PNG],
      [`public/files/${name}.pdf`, '%PDF'],
    ]),
  ),
);

const oneOf = (...forms) =>
  fc
    .tuple(fc.constantFrom(...forms), fc.constantFrom(...NAMES))
    .map(([form, name]) => form.replaceAll('§', name));

const EITHER = [
  'Words §.',
  '## §',
  '## § [[projects]] `§`',
  '## ![A §](<./§.png>)',
  '## §[^§]\n\n[^§]: A note.',
  'A[^§] b[^§]\n\n[^§]: A note.',
  'A[^§]\n\n[^§]: ## §',
  '[^§]: ## Lost § [^x]\n\n[^x]: B.',
  '[A](<#§>)',
  '[A](</files/§.pdf>)',
  '[A](</about?§#team>)',
  '![A shelf](<./§.png>)',
  '![A shelf][§]\n\n[§]: <§.png>',
  '§@example.org www.example.org/§',
  '| § |\n|---|\n| a<br />b |',
  '<Section title="§">A</Section>',
  '<Section title="§" /><Section title="§" />',
  '<Image src="./§.png" alt="A shelf" />',
  '<Button href="/contact?subject=§">§</Button>',
];
const MARKDOWN = [
  '    ## §',
  '## A {#§}',
  '##',
  '[B[^§]](/about)\n\n[^§]: C.',
  '<a name="§"></a>',
  '<h2 id="§">A</h2><h3>§</h3>',
  '<a href="/files/§.pdf"><img src="§.png" alt="A shelf"></a>',
  '<details><summary>§</summary>',
  '</details>',
  '<b>',
  '<pre>',
  '<table><tr><td id="§">',
  '<ul>§<li>',
  '<div hidden>',
  '<!-- § -->',
  '{§} <§> <http://§>',
];
const HOLDERS = [
  (text) => text,
  (text) => text,
  (text) => text.replace(/^/gm, '> '),
  (text) => `- A\n\n${text.replace(/^/gm, '  ')}`,
  (text) => `<Callout>\n${text.replace(/^/gm, '    ')}\n</Callout>`,
];

const bodies = (forms) =>
  fc
    .array(fc.tuple(oneOf(...forms), fc.constantFrom(...HOLDERS)), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.map(([text, hold]) => hold(text)).join('\n\n'));

/** What a browser would move or drop, so that React could not take the page over. */
const MISPLACED =
  /<p\b(?:(?!<\/p>).)*<(?:p|div|ul|ol|h\d|table|details|pre|aside|figure)\b|<a (?:(?!<\/a>).)*<a /s;

test.each([
  [MD, [...EITHER, ...MARKDOWN]],
  [MDX, EITHER],
])(
  'whatever passes the check in %s compiles, renders and has no broken link',
  { timeout: 120_000 },
  async (file, forms) => {
    const numRuns = 120 * Number(process.env.RUNS ?? 1);
    let passed = 0;
    await fc.assert(
      fc.asyncProperty(bodies(forms), async (body) => {
        const { site, page, html, imageFiles } = await publish(file, body);
        if (!site) return;
        passed++;
        const links = new RenderedLinks();
        links.add('/about', linksIn('<main id="team">'));
        links.add('/contact', linksIn(''));
        // Any page may link to any id that the check knows.
        const jumps = page.headings.map(({ id }) => `<a href="#${encodeURIComponent(id)}"></a>`).join('');
        links.add(page.address, linksIn(`<main id="main">${jumps}${html}</main><aside id="related">`));
        const isFile = (path) =>
          imageFiles.has(path.replace(`${IMAGES_URL}/`, '')) ||
          existsSync(join(project.root, 'public', path));
        expect(formatProblems(links.problems(site, isFile))).toBe('');
        expect(html).not.toMatch(MISPLACED);
        expect(html).not.toContain(' id=""');
      }),
      { seed: Number(process.env.SEED ?? 2024), numRuns },
    );
    expect(passed).toBeGreaterThan(numRuns / 2);
  },
);
