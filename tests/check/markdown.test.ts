import { describe, expect, test } from 'vitest';
import { parsePage } from '../../src/load/read/parsers.ts';
import { blocks } from '../../src/blocks/index.ts';
import { markupOf, MD, MDX, publish } from './rendering.ts';
import { article, fix } from './support.ts';

const code = (text) => `<pre><code>${text}\n</code></pre>`;

test.each([
  [
    'Run:\n\n    # tally\n    wc *.a *.b __c__\n\nDone.',
    `<p>Run:</p>${code('# tally\nwc *.a *.b __c__')}<p>Done.</p>`,
  ],
  ['\tif (a<b) { go() }', code('if (a&lt;b) { go() }')],
  ['- Step\n\n      make all', `<ul><li><p>Step</p>${code('make all')}</li></ul>`],
  ['>     quoted', `<blockquote>${code('quoted')}</blockquote>`],
  ['    <script>go()</script>', code('&lt;script&gt;go()&lt;/script&gt;')],
  ['    <Button onClick={go} />', code('&lt;Button onClick={go} /&gt;')],
  ['    <div>\n      <Header />', code('&lt;div&gt;\n  &lt;Header /&gt;')],
  ['One\n    # two', '<p>One\n# two</p>'],
  ['<https://example.org/a_b_>', '<p><a href="https://example.org/a_b_">https://example.org/a_b_</a></p>'],
  ['<Team@example.org>', '<p><a href="mailto:Team@example.org">Team@example.org</a></p>'],
  ['[Files](ftp://example.org/a)', '<p><a href="ftp://example.org/a">Files</a></p>'],
  ['Say {yes}, {{no}} or { in <5 s', '<p>Say {yes}, {{no}} or { in &lt;5 s</p>'],
  ['export orders rose.\n\nimport duty fell.', '<p>export orders rose.</p><p>import duty fell.</p>'],
  ['## Main', '<h2 id="main-1">Main</h2>'],
  [
    '## **Costs** {#2.-costs-(net)}\n\n[Go\t3](#2.-costs-(net))',
    '<h2 id="2.-costs-(net)"><strong>Costs</strong></h2><p><a href="#2.-costs-(net)">Go\t3</a></p>',
  ],
  ['## Sets \\{#a}', '<h2 id="sets-a">Sets {#a}</h2>'],
  [
    '## "www.a.org" {#a}\n\nB',
    '<h2 id="a">&quot;<a href="http://www.a.org">www.a.org</a>&quot;</h2><p>B</p>',
  ],
  ['Up 5\\%\\! a \\+ b \\= \\[c\\]', '<p>Up 5%! a + b = [c]</p>'],
  ['[<https://example.org>](/about)', '<p><a href="/about">https://example.org</a></p>'],
  ['[Up](#top)', '<p><a href="#top">Up</a></p>'],
])('in .md, %j shows as Markdown has it, with no message', async (body, markup) => {
  expect(await markupOf(MD, body)).toBe(markup);
  expect((await publish(MD, body)).said).toEqual([]);
});

test.each([
  ['##\n\nA', '1:1 warning This heading has no words', '<p>A</p>'],
  ['A[](/about)', '1:2 warning This link has no words', '<p>A</p>'],
  ['Match [^abc]', '1:7 warning The footnote [^abc] has no text', '<p>Match [^abc]</p>'],
  ['[a][b]', '1:1 warning This link points to [b]', '<p>[a][b]</p>'],
  ['Take cells[[2]]', '1:11 warning There is no fact called "2"', '<p>Take cells[[2]]</p>'],
  ['[Try](http://127.0.0.1:8000/a)', '1:7 warning', '<p><a href="http://127.0.0.1:8000/a">Try</a></p>'],
  ['<made-up:thing>', 'shows as plain text', '<p>made-up:thing</p>'],
  ['## A {#x}\n\n## B {#x}', '3:1 warning The id "x" is already used', '<h2 id="x">A</h2><h2 id="b">B</h2>'],
  ['    We did [[projects]]', '1:12 warning This line is indented', code('We did [[projects]]')],
  [
    '    ## Old\n\n[a](#old)',
    '3:5 warning The heading for "#old" is indented',
    `${code('## Old')}<p><a href="#main">a</a></p>`,
  ],
])('in .md, %j is published with a warning', async (body, words, markup) => {
  expect((await publish(MD, body)).said).toEqual([expect.stringContaining(words)]);
  expect(await markupOf(MD, body)).toBe(markup);
});

describe('blocks in .md', () => {
  const treeOf = (file, body) =>
    JSON.stringify(parsePage({ file, body }), (key, value) => (key === 'position' ? undefined : value));

  test.each([
    ...[...blocks.values()].flatMap(({ example }) => example ?? []),
    '<Callout>\n    ## A\n\n    - b\n        - c\n\n    > d\n\n    | e |\n    |---|\n    | f |\n</Callout>',
    '<Callout>\n\t```js\n\tif (a<b) { <Card> }\n\t```\n</Callout>',
    '<Section>\n    <Callout\n        title="<b>"\n\n    >\n        A\n    </Callout>\n\n    B\n</Section>',
    'A\n\n    <Callout>\n        B\n    </Callout>',
    '1. A\n\n    <Callout>\n        B\n    </Callout>',
    '- A\n\n      <Callout>B</Callout>',
    '> <Callout>\n>     A\n> </Callout>',
    'A\n<br />\n## B\n<br />\n<Tags items={["c"]} />',
    '{/* a\n\n<b> */}\n\nC {/* d */} e\n\n    {/* f */}',
    '    ```\n<script>\n    ```',
  ])('%j is read as in .mdx', (body) => {
    expect(treeOf(MD, body)).toBe(treeOf(MDX, body));
  });

  test('indented code before and after a block is code, and Markdown inside it is Markdown', async () => {
    const body =
      '    a\n\n<Callout title="T">\n    [[projects]] {b} <https://example.org><br>c\n</Callout>\n\n    d';
    const markup = await markupOf(MD, body);
    expect(markup).toMatch(
      /^<pre><code>a\n.*>T<.*<p>15\+ \{b\} <a [^>]*>https:\/\/example.org<\/a><br\/>c<\/p>.*<pre><code>d\n<\/code><\/pre>$/s,
    );
  });

  test.each([
    ['<Callout>\nA {b} <5', '1:1 error <Callout> opens on line 9 and is never closed'],
    ['<Callout>A</Calout>', 'Did you mean </Callout>?'],
    ['<Calout>A</Calout>', 'Did you mean <Callout>?'],
    ['<YouTube id="a" />', 'no block called <YouTube>'],
    ['<Callout title={1 + 1}>A</Callout>', 'cannot hold code'],
    ['<Callout onClick="a">A</Callout>', 'not allowed'],
    ['{/* never ends', '*/}'],
    ['{/* a */ go()}', 'error'],
    ['[[projcts]]', 'error There is no fact'],
    ['[[projects]', 'error "[[projects]" is not a complete fact'],
    ['[a](/nowhere)', 'error There is no page'],
    ['<javascript:go()>', 'error A "javascript:" link'],
    ['[a](javascript:go([[1],[2]]))', 'error A "javascript:" link'],
  ])('%j is refused', async (body, words) => {
    const { site, said } = await publish(MD, body);
    expect([Boolean(site), said]).toEqual([false, expect.arrayContaining([expect.stringContaining(words)])]);
  });

  test('--fix mends a block, and leaves the Markdown round it alone', async () => {
    const page = (props) =>
      article('', `In <5 days {x}<br>\n\n<Callout title=${props}>A</Callout>\n\n<!-- b -->`);
    expect((await fix(MD, page('“T”'))).text).toBe(page('"T"'));
  });
});

test.each([
  ['Run:\n\n    cd a\n\n    make', '3:5'],
  ['Run:\n\n\t# tally', '3:2'],
  ['Run:\n\n    - a', '3:'],
  ['- Step\n\n      make', '3:7'],
  ['>     make', '1:7'],
  ['<Callout>\n  Run:\n\n      make\n</Callout>', '4:7'],
])('in .mdx, the indented code of %j gets a warning', async (body, place) => {
  const { said } = await publish(MDX, body);
  expect(said.filter((line) => !line.includes('level-1'))).toEqual([
    expect.stringMatching(`^${place}.*warning Indented text does not show as code in an .mdx file`),
  ]);
});

test.each([
  '<Callout>\n    A\n\n    B\n</Callout>',
  '1. A\n\n    B',
  '- A\n        - B',
  '> - A\n>\n>   B',
  'A[^1]\n\n[^1]: B\n\n    C',
])('in .mdx, the indentation of %j is no code', async (body) => {
  expect((await publish(MDX, body)).said).toEqual([]);
});

describe.each([MD, MDX])('in %s', (file) => {
  test.each([
    ['[a [b] [c]](/about)', '<p><a href="/about">a [b] [c]</a></p>'],
    ['[a *b* [c]](/about) x[y[0]]', '<p><a href="/about">a <em>b</em> [c]</a> x[y[0]]</p>'],
    ['Pairs [[1, 2], [3, 4]]', '<p>Pairs [[1, 2], [3, 4]]</p>'],
    ['As shown [3][4] and [5, 6][7]', '<p>As shown [3][4] and [5, 6][7]</p>'],
    ...[
      "d'souza@example.org",
      'd’souza@example.org',
      'józef@example.org',
      'r&d@example.org',
      'a@example.orgé',
      'icon@3x.webp',
      'vite@latest.next',
      'git@example.org:a/b',
      '@pat@example.org',
    ].map((text) => [`To ${text} now`, `<p>To ${text.replace('&', '&amp;').replace("'", '&#x27;')} now</p>`]),
    ["'a.b+c@example.org'.", '<p>&#x27;<a href="mailto:a.b+c@example.org">a.b+c@example.org</a>&#x27;.</p>'],
    ['写给a@example.org吧', '<p>写给<a href="mailto:a@example.org">a@example.org</a>吧</p>'],
    ['[a][1]\n\n[1]: /about\n[1]: /about', '<p><a href="/about">a</a></p>'],
    [
      '## 🎉\n\n## ❤️\n\n## 🎉',
      '<h2 id="section">🎉</h2><h2 id="section-1">❤️</h2><h2 id="section-2">🎉</h2>',
    ],
  ])('%j shows as %j, with no message', async (body, markup) => {
    expect(await markupOf(file, body)).toBe(markup);
    expect((await publish(file, body)).said).toEqual([]);
  });

  test.each([
    ['A[^1]\n\n[^1]: May.\n\n[^1]: June.', '5:1 warning [^1] is already defined on line 11'],
    ['[a][X]\n\n[x]: /about\n[X]: /june', '4:1 warning [X] is already defined on line 11'],
    ['![A shelf][x]\n\n[x]: shelf.png\n[x]: june.png', '4:1 warning [x] is already defined on line 11'],
    ['Open http://localhost:3000 now', '1:6 warning "http://localhost:3000" works only'],
    ['Open http://erp:8000 now', '1:6 warning'],
  ])('%j is published with a warning', async (body, words) => {
    const { said, html, page } = await publish(file, body);
    expect(said).toEqual([expect.stringContaining(words)]);
    expect(html + JSON.stringify(page.sections)).not.toMatch(/june/i);
  });

  test("a heading's words leave out its footnote, and its id stays as links have it", async () => {
    const { page, html } = await publish(
      file,
      '## Tally[^a] *up*[^b]\n\n[C](#tally-up)\n\n[^a]: A.\n\n[^b]: B.',
    );
    expect(page.headings).toMatchObject([{ text: 'Tally up', id: 'tally1-up2' }]);
    expect(html).toMatch(/href="#tally1-up2" aria-label="[^"\d]*"/);
    expect(page.links).toEqual({ '#tally-up': '#tally1-up2' });
  });

  test('a link to the id that a heading of emoji once had follows it', async () => {
    expect(await markupOf(file, '## 🎉\n\n## 🎈\n\n[a](#-1)')).toContain(
      '<h2 id="section-1">🎈</h2><p><a href="#section-1">',
    );
  });
});
