import { expect, test } from 'vitest';
import { markupOf, MD, MDX, publish } from './rendering.ts';

test.each([
  ['m<sup>2</sup> H<SUB>2</SUB>O', '<p>m<sup>2</sup> H<sub>2</sub>O</p>'],
  ['<kbd>Tab</kbd> <mark>*now* [[projects]]</mark>', '<p><kbd>Tab</kbd> <mark><em>now</em> 15+</mark></p>'],
  ['> Fine.\n> <cite>A buyer</cite>', '<blockquote><p>Fine.\n<cite>A buyer</cite></p></blockquote>'],
  [
    '<b>a</b><i>b</i><s>c</s><code>&lt;d></code>',
    '<p><strong>a</strong><em>b</em><del>c</del><code>&lt;d&gt;</code></p>',
  ],
  [
    '| A |\n|---|\n| b<br>c<BR/>d |',
    '<table><thead><tr><th>A</th></tr></thead><tbody><tr><td>b<br/>c<br/>d</td></tr></tbody></table>',
  ],
  [
    '<details open>\n<summary>Why</summary>\n\n- **So**\n\n</details>',
    '<details open=""><summary>Why</summary><ul><li><strong>So</strong></li></ul></details>',
  ],
  [
    'A <details><summary>B</summary>C</details> D',
    '<p>A </p><details><summary>B</summary><p>C</p></details><p> D</p>',
  ],
  ["<a href='/who-we-are?a=1&amp;b=2' target=_blank>Us</a>", '<p><a href="/about?a=1&amp;b=2">Us</a></p>'],
  ['<a href="/about">\n\n![A shelf](shelf.png)\n\n</a>', '<p><a href="/about"><img alt="A shelf"/></a></p>'],
  ['<a href="/about">www.example.org</a>', '<p><a href="/about">www.example.org</a></p>'],
  [
    '<figure><img src="shelf.png" alt="A &amp; B"><figcaption>C</figcaption></figure>',
    '<figure><p><img alt="A &amp; B"/></p><figcaption>C</figcaption></figure>',
  ],
  ['A<a name="é"></a> [b](#é)', '<p>A<span id="é"></span> <a href="#%C3%A9">b</a></p>'],
  ['<h2 id="a">B</h2><h2>C</h2>', '<h2 id="a">B</h2><h2 id="c">C</h2>'],
  ['<div>a</div><div>b<span>c</span></div>', '<p>a</p><p>bc</p>'],
  ['<ol start="3"><li>a<li>b</ol>', '<ol start="3"><li>a</li><li>b</li></ol>'],
  [
    '<table><tr><td colspan=2>a<tr><td>b<td>c</table>',
    '<table><tbody><tr><td colSpan="2">a</td></tr><tr><td>b</td><td>c</td></tr></tbody></table>',
  ],
  ['<dl><dt>a<dd>b</dl>', '<dl><dt>a</dt><dd>b</dd></dl>'],
  ['<pre><code>a\n\n  [[b]] &lt;</code></pre>', '<pre><code>a\n\n  [[b]] &lt;\n</code></pre>'],
  ['## A <div>b</div>', '<h2 id="a-b">A <br/>b</h2>'],
])('%j shows as %j, with no message', async (body, markup) => {
  expect(await markupOf(MD, body)).toBe(markup);
  expect((await publish(MD, body)).said).toEqual([]);
});

test.each([
  '<Callout>\n  <details>\n    <summary>Why</summary>\n\n    **So**\n  </details>\n</Callout>',
  '<details>\n<summary>Why</summary>\n<Callout>\n**So**\n</Callout>\n</details>',
])('HTML and blocks hold each other in %j', async (body) => {
  expect(await markupOf(MD, body)).toMatch(
    /<details><summary>Why<\/summary>.*<strong>So<\/strong>.*<\/details>/s,
  );
});

test.each([
  'A\n\n<!--secret-->\n\nB',
  'A <!-- secret --> B',
  '<!-- secret\n\n<Callout> [[secret]] <script>\n\n## secret -->\nB',
  '## A <!-- secret -->',
  '![A shelf <!-- secret -->](shelf.png)',
  '| A |\n|---|\n| <!-- secret --> |',
  '<div><!-- secret --></div>',
  '<pre><!-- secret -->a</pre>',
  '<Rows>\n    <!-- secret\n\n    secret -->\n    <Row title="A">b <!-- secret --></Row>\n</Rows>',
  '<div>\n{/* secret */}\n</div>',
  'A\n\n<!-- secret\n\nsecret',
  '<p hidden>secret</p>',
])('the note in %j is in neither the page nor the search', async (body) => {
  const { page, html } = await publish(MD, body);
  expect(html + JSON.stringify([page.sections, page.headings])).not.toContain('secret');
});

test.each([
  [
    'Dear <name>, a List<T></T>',
    ['1:6 warning <name> is not a tag', '1:20 warning <T>'],
    '<p>Dear &lt;name&gt;, a List&lt;T&gt;&lt;/T&gt;</p>',
  ],
  [
    '<p class="big" align=center>A</p>',
    ['1:1 warning The <p> shows without its "class", "align"'],
    '<p>A</p>',
  ],
  [
    '<img src="shelf.png" alt="A shelf" srcset="//example.org/a.png 2x">',
    ['"srcset"'],
    '<p><img alt="A shelf"/></p>',
  ],
  ['A <b>b\n\nc', ['1:3 warning <b> is never closed'], '<p>A <strong>b</strong></p><p>c</p>'],
  ['<div title="a\n\nB', ['1:1 warning A tag does not end'], ''],
  ['A <a href=/a/b>b', ['1:3 warning This <a> cannot be read'], '<p>A &lt;a href=/a/b&gt;b</p>'],
  ['<br>\n## A', ['2:1 warning Markdown directly under a line of HTML'], '<p><br/>## A</p>'],
  ['A <?php b ?>', ['1:3 warning "<?php b ?>" is left out'], '<p>A </p>'],
])('%j is published with a warning', async (body, said, markup) => {
  expect((await publish(MD, body)).said).toEqual(said.map((words) => expect.stringContaining(words)));
  expect(await markupOf(MD, body)).toBe(markup);
});

test.each([
  ['<script>\nif (a<b) go("<img>")\n</script>', '1:1 error The HTML tag <script>'],
  ['A <SCRIPT src=//example.org></SCRIPT>', '1:3 error The HTML tag <script>'],
  ['<style>p {}</style>', '<style> is not allowed'],
  ['> <div>\n> a <iframe src="https://example.org"></iframe></div>', '2:5 error The HTML tag <iframe>'],
  ['<svg><a href="/about">a</a></svg>', '<svg> is not allowed'],
  ['<object data="a"></object>', '<object> is not allowed'],
  ['<form><input name="a"></form>', '<form> is not allowed'],
  ['<meta http-equiv="refresh" content="0">', '<meta> is not allowed'],
  ['<Callout>\n  <script>go()</script>\n</Callout>', '2:3 error The HTML tag <script>'],
  ['<mark STYLE="color: red">a</mark>', '"style" is not allowed'],
  ['<details ontoggle=go()>a</details>', '"ontoggle" is not allowed'],
  ['<div><img/src="shelf.png"/alt="A shelf"/onError="go()"></div>', '"onerror" is not allowed'],
  ['<a href=" jav&#x61;&Tab;script:go()">a</a>', '"javascript:" link is not allowed'],
  ['<a href="data:text/html,a">a</a>', '"data:" link is not allowed'],
  ['A\n<a href="/abuot">b</a>', '2:10 error There is no page at "/abuot"'],
  ['<img src="shlef.png" alt="A shelf">', '1:11 error There is no picture'],
  ['<img src="https://example.org/a.png" alt="A shelf">', 'stored with it'],
  ['<img src="shelf.png">', 'no alt text'],
  ['<p>[[nope]]</p>', '1:4 error There is no fact'],
  ['A <!-- secret\n\nsecret -->', '1:3 error This comment does not end within its paragraph'],
  ['<details>\n\n<Section>A</Section>\n\n</details>', 'spans the page'],
])('%j is refused', async (body, words) => {
  const { site, said } = await publish(MD, body);
  expect([Boolean(site), said]).toEqual([false, [expect.stringContaining(words)]]);
});

test('an .mdx page still takes no HTML', async () => {
  expect((await publish(MDX, '<kbd>Tab</kbd>')).said).toEqual([
    expect.stringContaining('error The HTML tag <kbd>'),
  ]);
});

test('the search has the words of HTML, with spaces between its parts', async () => {
  const body = '<details><summary>Why</summary>So m<sup>2</sup></details>\n\n<table><tr><td>a<td>b</table>';
  expect((await publish(MD, body)).page.sections[0].text).toBe('Why\nSo m2\na · b');
});
