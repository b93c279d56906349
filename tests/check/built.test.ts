import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesBelow } from '../../src/load/cache.ts';
import { makeProject } from '../support/project.ts';
import { run } from '../support/scripts.ts';
import { article, PNG, product } from './support.ts';

const BODY = `Fast (~2 days), cheap (~$199). Saved $2.3M, then $1.8M. In \\<5 days, \\{x}.

One<br />two, [[Projects]] and \`[[projects]]\`. See [the other](./month-end.mdx) and [us](/who-we-are#team).

## By [[company]][^a]

## Use \`[[company]]\`

<Button href="mailto:[[email]]">write@example.org</Button>

<Callout Title={1.10}>
  ![A chart][chart]

  [chart]: <./my chart.png>
</Callout>

[^a]: A note.`;

/** It links to its own brochure, which is made from the same text. */
const PLAIN = `## साठा[^é]

    count {all} <now>

<kbd>Tab</kbd> for [the brochure](/plain.pdf). <!-- Zebra7 -->

[^é]: A note.`;

const FIELDS = 'Title: मराठी ₹5 🎉 & "q" </script>\ndate: 1 March 2024\nread_time: 8 minutes';
const project = makeProject({
  'content/articles/typed.MD': Buffer.from(
    `\uFEFF\n${article(FIELDS, BODY)}`.replaceAll('\n', '\r\n'),
    'utf16le',
  ),
  'content/pages/plain.md': product('', PLAIN),
  'content/articles/my chart.png': PNG,
  'content/articles/zebra7-draft.mdx': article('DRAFT: yes\ntitle: Zebra7', 'Zebra7 words.'),
  'content/articles/zebra7-later.mdx': article('date: 2999-01-01\ntitle: Zebra7', 'Zebra7 words.'),
});
let html;

beforeAll(async () => {
  const { status, output } = await run(project, 'build', [], { variables: { TZ: 'America/Los_Angeles' } });
  expect(status, output).toBe(0);
  html = readFileSync(join(project.dist, 'client/articles/typed.html'), 'utf8').replaceAll('<!-- -->', '');
}, 180_000);

test.each([
  'Fast (~2 days), cheap (~$199). Saved $2.3M, then $1.8M. In &lt;5 days, {x}.',
  'मराठी ₹5 🎉 &amp; &quot;q&quot; &lt;/script&gt;</h1>',
  '>1 March 2024</time>',
  '>8 min read<',
  /One<br\/>\s*two, 15\+ and <code[^>]*>\[\[projects\]\]</,
  /href="\/articles\/month-end"[^>]*>the other</,
  /href="\/about#team"[^>]*>us</,
  /href="mailto:hello@example.com"[^>]*>write@example.org<\/a>/,
  '>1.10</p>',
  /<img(?=[^>]*alt="A chart")[^>]*src="\/assets\/images\//,
])('what the check accepts is rendered as %s', (expected) => {
  expect(html).toMatch(expected);
});

test('the ids that the check knows are the ids on the page', () => {
  const jumps = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  expect(jumps).toEqual(expect.arrayContaining(['by-fixture-works1', 'use-company', 'user-content-fn-a']));
  expect(jumps.filter((id) => !html.includes(` id="${id}"`))).toEqual([]);
});

test('a .md page builds as Markdown, with its brochure', () => {
  const plain = readFileSync(join(project.dist, 'client/plain.html'), 'utf8');
  expect(plain).toMatch(/<code>count \{all\} &lt;now&gt;.*<kbd.* id="user-content-fn-é"/s);
  expect(readFileSync(join(project.dist, 'client/plain.pdf'), 'latin1')).toMatch(/^%PDF/);
});

test('a draft, a future article and a comment are in no file of the build', () => {
  const files = filesBelow(project.dist);
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((file) => /zebra7/i.test(file + readFileSync(file, 'latin1')))).toEqual([]);
});
