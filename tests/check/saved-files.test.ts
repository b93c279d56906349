import { describe, expect, test } from 'vitest';
import { fixtureText } from '../support/project.ts';
import { article, ARTICLE, errorsOf, expectError, load, pageOf, siteWith } from './support.ts';

const CLEAN = article('title: £60,000 saved\nfeatured: true', '## Café\n\nTwo\nlines.');
const meaningOf = ({ fields, sections, headings }) => ({
  fields,
  sections,
  ids: headings.map(({ id }) => id),
});

const SAVED_AS = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'CRLF line endings': (text) => text.replaceAll('\n', '\r\n'),
  'CR line endings': (text) => text.replaceAll('\n', '\r'),
  'UTF-16 LE': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'no final newline': (text) => text.trimEnd(),
  'blank lines at the top': (text) => `\n  \n${text}`,
  'spaces at the ends of lines': (text) => text.replace(/^(---|.*: .*)$/gm, '$1  '),
};

describe.each(Object.entries(SAVED_AS))('with %s', (_, save) => {
  test('a page reads as the clean file does', async () => {
    const page = await pageOf(ARTICLE, save(CLEAN));
    expect(page.fields).toMatchObject({ title: '£60,000 saved', featured: true });
    expect(meaningOf(page)).toEqual(meaningOf(await pageOf(ARTICLE, CLEAN)));
  });

  test('a data file reads as the clean file does', async () => {
    const file = 'content/data/pricing.yaml';
    const { data } = await siteWith({ [file]: save(fixtureText(file)) });
    expect(data.pricing).toEqual((await siteWith({})).data.pricing);
  });
});

test('a data file may stand between --- lines', async () => {
  const { facts } = await siteWith({
    'content/data/facts.yaml': `---\n${fixtureText('content/data/facts.yaml')}---\n`,
  });
  expect(facts.projects).toBe('15+');
});

test('lines are counted from the true top of the file', async () => {
  await expectError(
    { [ARTICLE]: `\r\n\r\n${article('category: x').replaceAll('\n', '\r\n')}` },
    '4:11',
    '"x"',
  );
  await expectError({ [ARTICLE]: `\n\n${article('', 'See [a](/x).')}` }, '11:9', '"/x"');
});

test('Windows-1252 is refused at the first character that differs, with how to save it', async () => {
  await expectError(
    { [ARTICLE]: Buffer.from(article('title: Saved £60'), 'latin1') },
    '2:14',
    /not saved as UTF-8.*Save As/,
  );
});

test('UTF-16 without its mark is refused', async () => {
  await expectError({ [ARTICLE]: Buffer.from(CLEAN, 'utf16le') }, '1:1', 'UTF-8');
});

test('the marks of a merge conflict are named as such', async () => {
  await expectError(
    { [ARTICLE]: article('', '<<<<<<< HEAD\nOne\n=======\nTwo\n>>>>>>> main') },
    '9:1',
    'Two edits',
  );
});

describe('the --- lines', () => {
  test.each([
    ['no opening', article().slice(4), '1:1', 'opening ---'],
    ['a short opening', article().slice(1), '1:1', 'opening ---'],
    ['a dash for the opening', `—${article().slice(3)}`, '1:1', 'opening ---'],
    ['no closing', article().replace('\n---', ''), '1:1', /closing ---.*line 7/],
    [
      'no closing, and a rule further down',
      article('', 'One.\n\n---\n\nTwo.').replace('\n---', ''),
      '1:1',
      'closing ---',
    ],
    ['a long closing', article().replace('\n---', '\n----'), '7:1', 'closing ---'],
    ['no fields', 'Just words.\n', '1:1', 'fields are missing'],
    ['an empty file', '', '1:1', 'fields are missing'],
    ['---js', '---js\n{ title: process.exit(1) }\n---\n', '1:1', 'must be YAML'],
    ['TOML', '+++\ntitle = "Hi"\n+++\n', '1:1', 'must be YAML'],
  ])('%s is one error that says so', async (_, text, place, words) => {
    await expectError({ [ARTICLE]: text }, place, words);
  });

  test('blank lines and comments may stand between fields, and a rule in the body', async () => {
    const page = await pageOf(
      ARTICLE,
      article('title: A\n\n## Listing\n\ntags: [a]\n', 'One.\n\n---\n\nTwo.'),
    );
    expect([page.fields.tags, page.sections[0].text]).toEqual([['a'], 'One.\nTwo.']);
  });
});

describe('files in content/', () => {
  test.each(['other.md', 'other.MDX', 'other/index.mdx'])('%s is a page', async (name) => {
    expect((await pageOf(`content/articles/${name}`, article())).address).toBe('/articles/other');
  });

  test('what systems and editors leave behind is ignored', async () => {
    const names = [
      '.DS_Store',
      'Thumbs.db',
      'desktop.ini',
      'a.mdx~',
      '.a.mdx.swp',
      'a.mdx.bak',
      '#a.mdx#',
      '._a.mdx',
      '~$a.docx',
    ];
    const { site, problems } = await load(
      Object.fromEntries(names.map((name) => [`content/articles/${name}`, '\0'])),
    );
    expect(problems).toEqual([]);
    expect(site.pages.filter(({ collection }) => collection === 'articles')).toHaveLength(1);
  });

  test.each([
    ['articles/Café plans.mdx', 'Rename it to cafe-plans.mdx'],
    ['articles/Draft 2.docx', /holds pages \(\.mdx\).*draft-2\.mdx/],
    ['articles/new.mdx.txt', 'new.mdx.'],
    ['articles/photo.HEIC', 'JPEG'],
    ['articles/2024/new.mdx', 'content/articles/new.mdx'],
    ['article/new.mdx', 'Did you mean content/articles/?'],
    ['new.mdx', 'pages, products'],
    ['data/fact.yml', 'Did you mean content/data/facts.yaml?'],
  ])('%s is refused with what would work', async (name, words) => {
    expect((await expectError({ [`content/${name}`]: article() }, '1:1', words)).file).toBe(
      `content/${name}`,
    );
  });

  test('a missing data file or home page is named', async () => {
    await expectError({ 'content/data/team.yaml': null }, '1:1', 'missing');
    expect((await errorsOf({ 'content/pages/index.mdx': null })).map(({ message }) => message)).toContain(
      'The site has no home page.',
    );
  });
});

test('a page pasted with its code fence, or with its indentation, is told so once', async () => {
  await expectError({ [ARTICLE]: `\`\`\`mdx\n${CLEAN}\`\`\`\n` }, '1:1', 'came along with pasted text');
  await expectError(
    { [ARTICLE]: CLEAN.replace(/^(?=.)/gm, '   ') },
    '1:1',
    'Move lines 1 to 8 to the left edge',
  );
});

test('a data file pasted with its code fence is told which lines to delete', async () => {
  const file = 'content/data/facts.yaml';
  const errors = await errorsOf({ [file]: `\`\`\`yaml\n${fixtureText(file)}\`\`\`\n` });
  expect(errors.map(({ source, hint }) => [source, hint])).toEqual([
    ['```yaml', 'Delete the line.'],
    ['```', 'Delete the line.'],
  ]);
});

test('a no-break space after a colon is named', async () => {
  await expectError({ [ARTICLE]: article('title:\u00a0New') }, '2:7', 'is a no-break space');
});

test('a comment may follow a code, such as a time zone', async () => {
  const file = 'content/site.yaml';
  const typed = `${fixtureText(file).replace(/^timeZone:.*/m, '')}\ntimeZone: Europe/Paris # for now\n`;
  expect((await siteWith({ [file]: typed })).data.company.timeZone).toBe('Europe/Paris');
});

test('a currency may be in small letters', async () => {
  const file = 'content/data/pricing.yaml';
  const { data } = await siteWith({ [file]: fixtureText(file).replace(/^currency: .*/m, 'currency: inr') });
  expect(data.pricing.currency).toBe('INR');
});

test('with no authors, an article is told to add one', async () => {
  const errors = await errorsOf({ 'content/data/authors.yaml': '', [ARTICLE]: CLEAN });
  expect(errors.find(({ file }) => file === ARTICLE).hint).toBe(
    'Add the author to content/data/authors.yaml.',
  );
});
