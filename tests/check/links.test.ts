import { describe, expect, test } from 'vitest';
import { fixtureText } from '../support/project.ts';
import {
  article,
  ARTICLE,
  BODY,
  errorsOf,
  expectError,
  fix,
  load,
  pageOf,
  PNG,
  product,
  PRODUCT,
} from './support.ts';

const OTHERS = {
  'public/files/price list.pdf': '%PDF',
  'content/products/notes.mdx': product('related: /about', 'A.[^a]\n\n[^a]: B.'),
};
const TEAM = 'content/data/team.yaml';
const inTeam = (link) => ({ [TEAM]: `${fixtureText(TEAM)}  github: "${link}"\n` });

describe.each([
  ['/about#team', '/about#team'],
  ['/#portfolio', '/#portfolio'],
  ['/#home', '/#home'],
  ['/about#main', '/about#main'],
  ['/notes#related', '/notes#related'],
  ['/notes#user-content-fn-a', '/notes#user-content-fn-a'],
  ['../articles/month-end.mdx#start-with-the-bank', '/articles/month-end#start-with-the-bank'],
  ['./support-bots.mdx', '/support-bots'],
  ['/About/', '/about'],
  ['/who-we-are?a=1#team', '/about?a=1#team'],
  ['/contact?subject=A b', '/contact?subject=A b'],
  ['[[booking]]', '/contact'],
  ['mailto:[[email]]?subject=Hi', 'mailto:hello@example.com?subject=Hi'],
  ['tel:[[phone]]', 'tel:+910000000000'],
  ['https://example.org/a#b', 'https://example.org/a#b'],
  ['/files/price%20list.pdf', '/files/price%20list.pdf'],
  ['/about.pdf', '/about.pdf'],
  ['/rss.xml', '/rss.xml'],
])('%s', (link, target) => {
  test('is valid in prose, props and fields', async () => {
    const text = product(
      `actions:\n  - label: A\n    link: "${link}"`,
      `[a](<${link}>)\n\n<Button href="${link}">A</Button>`,
    );
    const page = await pageOf(PRODUCT, text, OTHERS);
    expect([page.links, page.fields.actions[0].link]).toEqual([{ [link]: target }, target]);
  });
});

describe.each([
  ['/nowhere', 'The nearest page is /'],
  ['/abuot', 'Did you mean "/about"?'],
  ['/month-end', 'Did you mean "/articles/month-end"?'],
  ['/about#taem', 'Did you mean "#team"?'],
  ['/about#home', 'Use #team'],
  ['/about#related', 'no "#related" on /about'],
  ['#nope', '"#nope"'],
  ['articles/month-end', 'Did you mean "/articles/month-end"?'],
  ['./month-ned.mdx', 'no page'],
  ['www.example.com', 'https://www.example.com'],
  ['hello@example.org', 'mailto:hello@example.org'],
  ['https:/example.org', 'not a complete web address'],
  ['http://localhost:3000/about', 'Leave out the start: /about'],
  ['mailto:', 'no complete email address'],
  ['data:text/html,a', 'not allowed'],
  ['#', 'goes nowhere'],
  ['/nowhere.pdf', 'no file'],
  ['/404', 'no page'],
])('%s', (link, words) => {
  test('is refused in prose, props, fields and data files', async () => {
    await expectError({ [PRODUCT]: product('', `[a](${link})`) }, `${BODY}:5`, words);
    await expectError({ [PRODUCT]: product('', `<Button href="${link}">A</Button>`) }, `${BODY}:15`, words);
    await expectError({ [PRODUCT]: product(`canonical: "${link}"`) }, '2:13', words);
    await expectError(inTeam(link), '5:12', words);
  });
});

test('a link to a heading of the same page, and a link by reference, are checked', async () => {
  const { links } = await pageOf(PRODUCT, product('', '## किंमत\n\n[a](#किंमत) [b][c]\n\n[c]: /who-we-are'));
  expect(links).toEqual({ '#किंमत': '#किंमत', '/who-we-are': '/about' });
});

test('--fix adds a missing slash or scheme to the address, not to the words', async () => {
  const { text } = await fix(PRODUCT, product('', '[about](about#team) [www.example.org](www.example.org)'));
  expect(text).toBe(product('', '[about](/about#team) [www.example.org](https://www.example.org)'));
});

test('a mistake in the booking link is reported once, however many pages use it', async () => {
  const site = fixtureText('content/site.yaml').replace('booking:', 'booking: /book');
  const errors = await errorsOf({
    'content/site.yaml': site,
    [PRODUCT]: product('', '[a]([[booking]]) [b]([[booking]])'),
  });
  expect(errors.map(({ file }) => file)).toEqual(['content/site.yaml']);
});

test.each([
  ['https://example.org', 'is not one'],
  ['/rss.xml', 'is not one'],
  ['/about#team', 'Write the page alone: /about'],
  ['/new', 'itself'],
])('related: %s is refused', async (link, words) => {
  await expectError({ [PRODUCT]: product(`related: ${link}`) }, '2:10', words);
});

test('one broken page does not make the links to it errors', async () => {
  const broken = product(
    'slug: moved\naliases: /old\ntitle: A: b\norder: x',
    '<Section id="a" tone="x">\n\n## B <5',
  );
  const errors = await errorsOf({ [PRODUCT]: broken, [ARTICLE]: article('', '[a](/moved#a) [b](/old#b-5)') });
  expect(new Set(errors.map(({ file }) => file))).toEqual(new Set([PRODUCT]));
});

test('a broken data file does not make each use of its facts or authors an error', async () => {
  const files = [
    'content/data/authors.yaml',
    'content/data/facts.yaml',
    'content/data/pricing.yaml',
    'content/site.yaml',
  ];
  const errors = await errorsOf(
    Object.fromEntries(files.map((file) => [file, fixtureText(file).replace(/^(\w+):/, '$1: [')])),
  );
  expect([...new Set(errors.map(({ file }) => file))]).toEqual(files);
});

describe('pictures', () => {
  const PICTURES = {
    'content/products/Team.png': PNG,
    'content/products/my chart.png': PNG,
    'content/products/fake.jpg': 'Not a picture',
    'public/logo.png': PNG,
  };

  test('a picture is found from prose, a reference, props and fields', async () => {
    const body =
      '![A](./Team.png) ![B](my%20chart.png) ![C][c]\n\n<Image src="/logo.png" alt="D" />\n\n[c]: Team.png';
    const page = await pageOf(PRODUCT, product('image: ./my chart.png\nimageAlt: E', body), PICTURES);
    expect(page.fields.image).toEqual({ imageFile: 'content/products/my chart.png' });
    expect(page.images).toMatchObject({
      './Team.png': 'content/products/Team.png',
      'Team.png': 'content/products/Team.png',
      'my%20chart.png': 'content/products/my chart.png',
      '/logo.png': 'public/logo.png',
    });
  });

  test.each([
    ['![A](./team.png)', 6, 'Write: ./Team.png'],
    ['![A](./Team.jpg)', 6, 'Did you mean "./Team.png"?'],
    ['![A](./missing.png)', 6, 'Add the file as content/products/missing.png'],
    ['![A](./fake.jpg)', 6, 'not a picture'],
    ['![A](../../package.json)', 6, 'no picture'],
    ['![A](https://example.org/a.png)', 6, 'stored with it'],
    ['![A](./my chart.png)', 6, '(<./my chart.png>)'],
    ['![](./Team.png)', 1, 'no alt text'],
    ['<Image src="./team.png" alt="A" />', 13, 'Write: ./Team.png'],
    ['<Image src="./Team.png" />', 1, 'missing its "alt"'],
  ])('%s is refused', async (body, column, words) => {
    await expectError({ ...PICTURES, [PRODUCT]: product('', body) }, `${BODY}:${column}`, words);
  });

  test('a picture in the fields needs its alt text', async () => {
    await expectError({ ...PICTURES, [PRODUCT]: product('image: ./Team.png') }, '2:8', 'imageAlt');
  });
});

describe('addresses', () => {
  test.each([
    ['slug: About', '2:7', 'content/products/new.mdx and content/pages/about.mdx'],
    ['aliases: [/Who-We-Are/]', '2:11', 'content/products/new.mdx and content/pages/about.mdx'],
    ['aliases: [/a, /contact]', '2:15', 'would hide the page content/pages/contact.mdx'],
    ['aliases: [/New]', '2:11', 'loop'],
    ['aliases: [/a, /a]', '2:15', 'listed twice'],
    ['aliases: [old]', '2:11', 'such as /old-name'],
    ['slug: 404', '2:7', 'site itself uses'],
    ['slug: api', '2:7', 'site itself uses'],
    ['aliases: /assets/old', '2:10', 'site itself uses'],
    ['aliases: /sitemap.xml', '2:10', 'site itself uses'],
    ['slug: index', '2:7', 'Only the home page'],
  ])('%s is refused', async (typed, place, words) => {
    await expectError({ [PRODUCT]: product(typed) }, place, words);
  });

  test('an alias redirects to its page, whose slug decides the address', async () => {
    const { site } = await load({ [PRODUCT]: product('slug: api-design\naliases: /old/') });
    expect(site.redirects).toEqual({ '/who-we-are': '/about', '/old': '/api-design' });
  });
});

test('a link to the related articles of the only article goes to its top, as it has none', async () => {
  const { links } = await pageOf(PRODUCT, product('', '[a](/articles/month-end#related)'));
  expect(Object.values(links)).toEqual(['/articles/month-end#main']);
});
