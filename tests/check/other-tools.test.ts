import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { imageCache } from '../../src/build/pictures/images.ts';
import { MD, MDX, publish } from './rendering.ts';
import { article, fix, load, PNG, project } from './support.ts';

const SHELF = { 'content/articles/shelf.png': PNG, 'content/articles/shelf (2).png': PNG };

describe.each([MD, MDX])('in %s', (file) => {
  test.each([
    ['Fair. %%ask **Pat**\n\nfirst%%', '1:7', 'comment only in Obsidian'],
    ['A ==big== one', '1:3', 'highlight'],
    ['Words. ^9f3k2a', '1:8', "Obsidian's name for a paragraph"],
    ['![A shelf|120x80](shelf.png)', '1:10', "Obsidian's way to size"],
    ['> [!faq]- Why\n> So.', '1:3', 'callout'],
    ['??? note\nA', '1:1', 'MkDocs'],
    ['[caption width="9"]![A shelf](shelf.png) B[/caption]', '1:1', 'WordPress'],
    ['\\[contact-form-7 id="4"\\]', '1:2', 'WordPress'],
    ['[embed]https://example.org/a [/embed]', '1:1', 'WordPress'],
    ['Item   Qty\n------ ---\nBolt   4', '2:1', "Pandoc's tables"],
    ['+-----+---+\n| a   | b |\n+=====+===+\n| c   | d |\n+-----+---+', '1:1', "Pandoc's tables"],
    ['## One\\\ntwo', '1:7', 'backslash'],
    ['- One\\\n- two', '1:6', 'backslash'],
    ['| a | b | c |\n|---|---|---|\n| `x || y` |', '3:3', 'starts a new cell'],
    ['A^[a short note]', '1:2', 'footnote only in Pandoc'],
    ['CO~2~ is ~gone~', '1:3', 'strike, lower or raise'],
    ['$$a^2 = b$$', '1:1', 'LaTeX'],
    ['[TOC]', '1:1', 'contents'],
    ['![A shelf](shelf (2).png)', '1:12', '(<shelf (2).png>)'],
  ])('%j is published, with a warning at %s that names the cause', async (body, place, words) => {
    const { site, said } = await publish(file, body);
    expect(site).toBeDefined();
    expect(said[0]).toContain(`${place} warning`);
    expect(said[0]).toContain(words);
  });

  test.each([
    'If a == b and c == d, 50%% or 60%%, 2 ^ 8 and ~5 or ~6 days.',
    'One\\\ntwo, and a \\\\',
    'A\n\n--- --- ---\n\nB',
    'Type `%%a%%`, `{{< b >}}` or `![[c.png]]`.\n\n```\n[gallery] ==d== \\\n```',
    '[video](https://example.org/?a==b==) https://example.org/~a~/%%b%%',
    '<Callout title="==a== {{< b >}}">C</Callout>\n\n{/* %%d%% */}',
    'Done![[projects]] \\{\\{\\< a >}}',
  ])('%j has no mark of another tool', async (body) => {
    expect((await publish(file, body)).said).toEqual([]);
  });

  test.each([
    ['![[My photo.png|200]]', /Obsidian.*!\[what it shows\]/],
    ['[[Stock notes|our notes]]', /Obsidian.*\[the words\]/],
    ['{{< figure src="a.png" >}}', /Hugo shortcode/],
    ['{{<tweet 12>}}', /Hugo shortcode/],
    ['{{% note %}}', /Hugo shortcode/],
    ['[Notes](/notes/v3.2)', /no page at.*nearest page/],
    ['[Notes](/guides/node.js)', /no page at/],
    ['[Rates](/rates.v2.xlsx)', /no file at.*public/],
  ])('%j is refused with its true cause, and --fix leaves it', async (body, words) => {
    expect((await publish(file, body)).said).toEqual([
      expect.stringMatching(new RegExp(`error.*${words.source}`)),
    ]);
    expect((await fix(file, article('', body))).text).toBe(article('', body));
  });

  test.each([
    ['![A shelf](shelf.png){width="2in"\nheight="1in"}', 'Pandoc', '![A shelf](shelf.png)'],
    ['![A shelf](shelf.png){#fig:a width=50%}', 'Pandoc', '![A shelf](shelf.png)'],
    ['![A shelf](./shelf (2).png)', 'The space in "./shelf (2).png"', '![A shelf](<./shelf (2).png>)'],
  ])('%j is refused with its true cause, and --fix mends it', async (body, words, mended) => {
    expect((await publish(file, body)).said).toEqual([expect.stringMatching(/error/)]);
    expect((await publish(file, body)).said[0]).toContain(words);
    const { text, problems } = await fix(file, article('', body), SHELF);
    expect([text, problems]).toEqual([article('', mended), []]);
  });

  test.each([
    ['{% include a.html %}', 'Liquid'],
    ['[Words]{.underline}', 'attribute for Pandoc'],
    ['Words\n{: .note}', 'attribute for Pandoc or Jekyll'],
    ['![A shelf](./shelf.png =200x)', 'size a picture'],
  ])('%j has one message, and --fix does not hide it', async (body, words) => {
    const { text, problems } = await fix(file, article('', body), SHELF);
    expect([text, problems.map(({ message }) => message)]).toEqual([
      article('', body),
      [expect.stringContaining(words)],
    ]);
  });

  describe.each([
    ['a small picture', 30_000],
    ['a picture that takes the file past its limit', 600_000],
  ])('%s as a data: address', (_, size) => {
    const picture = Buffer.concat([PNG, Buffer.alloc(size)]);
    const address = `data:image/png;base64,${picture.toString('base64')}`;

    test.each([
      ['![A shelf](ADDRESS)'],
      ['![A shelf][image1]\n\n![Again][image1]\n\n[image1]: <ADDRESS>'],
      ['<Image src="ADDRESS" alt="A shelf" />'],
    ])('in %j gets one short message, and --fix saves it as a file', async (form) => {
      const body = form.replace('ADDRESS', address);
      expect((await publish(file, body)).said).toEqual([
        expect.stringMatching(/^.{0,20}error This picture is pasted.{0,200}$/),
      ]);
      const { text, page } = await fix(file, article('', body));
      const [[name, saved]] = Object.entries(page.images);
      expect(text).toBe(article('', form.replace('ADDRESS', name)));
      expect(readFileSync(join(project.root, saved)).equals(picture)).toBe(true);
    });
  });
});

test('a pasted picture with no alt text is asked for it once it is a file', async () => {
  const body = `![][image1]\n\n[image1]: <data:image/png;base64,${PNG.toString('base64')}>`;
  expect((await publish(MD, body)).said).toEqual([expect.stringContaining('pasted into the text')]);
  expect((await fix(MD, article('', body))).problems.map(({ message }) => message)).toEqual([
    'This picture has no alt text.',
  ]);
});

test.each([
  ['xmlns="http://www.w3.org/2000/svg" width="120" height="100%"', 120, 150],
  ["xmlns='http://www.w3.org/2000/svg' width='100%' height='100%'", 300, 150],
  ['xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"', 300, 150],
  ['xmlns="http://www.w3.org/2000/svg" width="12" height="12"', 12, 12],
  ['width="90" height="40"', 90, 40],
  ['', 300, 150],
])('<svg %s> is published as a browser can draw it', async (attributes, width, height) => {
  const drawing = `<!-- <svg> é --><svg ${attributes}><rect width="100%" height="100%"/></svg>`;
  const { html, imageFiles } = await publish(MD, '![A plan](a.svg)', { 'content/articles/a.svg': drawing });
  expect(html).toContain(`width="${width}" height="${height}"`);
  const published = readFileSync(join(imageCache(project), [...imageFiles][0]), 'utf8');
  expect(published).toMatch(/^<!-- <svg> é --><svg[^>]* xmlns=.http:\/\/www.w3.org\/2000\/svg/);
});

test.each([
  ['库存盘点', 1],
  ['Stock учёт', 1],
  ['சரக்கு', 1],
  ['🎉🎉', 1],
  ['साठा मोजणी ₹5 🎉', 0],
  ['Łódź và kiểm kê', 0],
])('the title %s has %i warnings that its card cannot show it', async (title, count) => {
  const { problems } = await load({ [MD]: article(`title: ${title}`) });
  expect(problems.map(({ severity, line, message }) => [severity, line, message])).toEqual(
    Array(count).fill(['warning', 2, expect.stringContaining("the site's tagline")]),
  );
});
