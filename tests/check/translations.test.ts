import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { latinDigits, translationFile, translationOf } from '../../src/common/languages.ts';
import { loadSite } from '../../src/load/load.ts';
import { markCurrent, notesIn } from '../../src/load/translations/version.ts';
import { ownPages, versionsOf } from '../../src/model/languages.ts';
import { MARATHI, markedCurrent, speaking } from '../support/marathi.ts';
import { fixtureText, makeProject, makeSite, writeFiles } from '../support/project.ts';

const [ABOUT, ABOUT_MR] = ['content/pages/about.mdx', 'content/pages/about.mr.mdx'];
const [PRICING, PRICING_MR] = ['content/data/pricing.yaml', 'content/data/pricing.mr.yaml'];
const CURRENT = await markedCurrent(MARATHI);

const edited = (file, from, to) => {
  const text = CURRENT[file] ?? fixtureText(file);
  expect(text).toContain(from);
  return { [file]: text.replace(from, to) };
};
const marathi = async (files = {}, options = {}) =>
  (await makeSite({ ...CURRENT, ...files }, options)).translations[0];
const pageAt = (site, address) => site.pages.find((page) => page.address === address);

/** All but the reminders to mark a file, which have their own tests. */
async function problemsOf(files) {
  const { problems } = await loadSite(makeProject({ ...CURRENT, ...files }));
  return problems
    .filter(({ message }) => !/which version|since it was translated/.test(message))
    .map(({ file, line, severity, message }) => `${file.slice(8)}:${line} ${severity}: ${message}`);
}

describe('a translated site', () => {
  test('has no problems, and leaves the English one as it was', async () => {
    const { site, problems } = await loadSite(makeProject(CURRENT));
    const alone = await makeSite();
    expect(problems).toEqual([]);
    expect([site.pages, site.fragments, site.facts]).toEqual([alone.pages, alone.fragments, alone.facts]);
    expect(site.redirects).toEqual({ '/who-we-are': '/about', '/mr/who-we-are': '/mr/about' });
    expect(site.languages.map(({ code, name, home }) => [code, name, home])).toEqual([
      ['en', 'English', '/'],
      ['mr', 'मराठी', '/mr'],
    ]);
  });

  test('has a page for each translation with a body, and only a card for one without', async () => {
    const site = await marathi();
    expect(ownPages(site).map(({ address }) => address)).toEqual(['/mr/about', '/mr']);
    expect(pageAt(site, '/support-bots').fields).toMatchObject({
      title: 'सपोर्ट बॉट',
      description: expect.stringMatching(/^Answers from/),
    });
    const addresses = (address) => versionsOf(address, site).map((version) => version.address);
    expect(['/mr', '/about', '/support-bots'].map(addresses)).toEqual([
      ['/', '/mr'],
      ['/about', '/mr/about'],
      ['/support-bots', undefined],
    ]);
  });

  test('falls back to English for each text that a data file leaves out', async () => {
    const { data, facts } = await marathi();
    expect(data.texts.shell).toMatchObject({ home: 'मुख्य पान', skip: 'Skip to content', call: 'Call' });
    expect(facts).toMatchObject({ 'reply-time': '24 तास', projects: '15+', 'price-starter': '$299' });
    expect(facts['payment-stages']).toBe('30% upfront आणि 70% at completion');
    expect(data.texts.closing.text).toContain('24 तास');
    expect(data.company.language).toBe('mr');
  });

  test('sends links to translations, and gives sections the ids of their originals', async () => {
    const links = '[a](/about?x=1#our-history) [b](/who-we-are) [c](/contact) [d](/#portfolio)';
    const site = await marathi({
      ...edited(ABOUT, '</Section>', `</Section>\n\n## Our history\n\n${links}`),
      ...edited(ABOUT_MR, '</Section>', `</Section>\n\n## आमचा इतिहास\n\n${links}`),
    });
    const about = pageAt(site, '/mr/about');
    expect(about.headings.map(({ id }) => id)).toEqual(['team', 'our-history']);
    expect(Object.values(about.links)).toEqual([
      '/mr/about?x=1#our-history',
      '/mr/about',
      '/contact',
      '/mr#portfolio',
    ]);
    expect(site.data.navigation.links).toEqual([{ label: 'आमच्याबद्दल', link: '/mr/about' }]);
  });

  test('opens the top of a translation that lacks the section', async () => {
    const site = await marathi({
      ...edited(ABOUT, '</Section>', '</Section>\n\n## Our history'),
      ...edited('content/data/navigation.yaml', 'link: /contact', 'link: /about#our-history'),
    });
    expect(site.data.navigation.action.link).toBe('/mr/about');
  });

  test('holds back the translation of a draft, and a translation that is one', async () => {
    const draft = edited(ABOUT_MR, 'title:', 'draft: true\ntitle:');
    const site = await marathi(draft);
    expect(site.data.navigation.links[0].link).toBe('/about');
    expect(JSON.stringify(site)).not.toContain('पूर्ण केले');
    expect(pageAt(await marathi(draft, { preview: true }), '/mr/about').status).toBe('draft');

    const secret = await marathi({
      'content/pages/new.mdx': '---\ntitle: New\ndraft: true\n---\n\nSoon.',
      'content/pages/new.mr.mdx': '---\ntitle: गुपित\ndraft: false\n---\n\nलवकरच.',
    });
    expect(JSON.stringify(secret)).not.toContain('गुपित');
  });

  test('takes any left-to-right language', async () => {
    const site = await makeSite({
      ...speaking('de'),
      'content/pages/about.de.mdx': '---\ntitle: Über uns\n---\n\nHallo.',
    });
    expect(site.languages[1]).toMatchObject({ name: 'Deutsch', home: '/', translated: ['/about'] });
  });

  test('follows each edit when it is loaded again from memory', async () => {
    const project = { ...makeProject(CURRENT), memory: new Map() };
    await loadSite(project);
    for (const files of [
      edited(ABOUT, 'aliases', 'unlisted: true\naliases'),
      edited(ABOUT_MR, 'आमच्याबद्दल', 'ओळख'),
      edited('content/data/facts.yaml', '15+', '160+'),
      { [ABOUT_MR]: null },
    ]) {
      writeFiles(project, files);
      expect(await loadSite(project)).toEqual(await loadSite({ ...project, memory: undefined }));
    }
  });
});

describe('what stays shared', () => {
  test('a price in a translation is never published', async () => {
    const files = {
      [PRICING_MR]: 'plans:\n  - id: starter\n    cta: सुरू करा\n    monthlyPrice: 99\n    annualPrice: 2390\n',
    };
    expect((await marathi(files)).data.pricing.plans[0]).toMatchObject({ cta: 'सुरू करा', monthlyPrice: 299 });
    expect(await problemsOf(files)).toEqual([
      'data/pricing.mr.yaml:4 warning: "monthlyPrice" is shared with the original, whose value is used.',
    ]);
  });

  test('a fact whose figure has changed shows in English until it is translated again', async () => {
    const files = edited('content/data/facts.yaml', '24 hours', '12 hours');
    expect((await marathi(files)).facts['reply-time']).toBe('12 hours');
    expect(await problemsOf(files)).toEqual([
      expect.stringMatching(/^data\/facts.mr.yaml:3 warning: The figure differs/),
    ]);
    const inDevanagari = edited('content/data/facts.mr.yaml', '24 तास', '२४ तास');
    expect((await marathi(inDevanagari)).facts['reply-time']).toBe('२४ तास');
  });

  test('an item keeps its words when the original list grows or changes its order', async () => {
    const files = edited(
      'content/data/navigation.yaml',
      '  - label: About',
      '  - { label: Bots, link: /support-bots }\n  - label: About',
    );
    expect((await marathi(files)).data.navigation.links.map(({ label }) => label)).toEqual([
      'Bots',
      'आमच्याबद्दल',
    ]);
  });

  test('a list that goes by position is dropped once its length differs', async () => {
    const terms = { [PRICING_MR]: 'terms:\n  - title: कधीही बंद करा\n' };
    expect((await marathi(terms)).data.pricing.terms).toEqual([
      { title: 'कधीही बंद करा', text: 'There is no minimum term.' },
    ]);
    const files = { ...terms, ...edited(PRICING, 'terms:', 'terms:\n  - { title: Refund, text: In full. }') };
    expect((await marathi(files)).data.pricing.terms.map(({ title }) => title)).toEqual([
      'Refund',
      'Cancel anytime',
    ]);
    expect(await problemsOf(files)).toEqual([
      expect.stringContaining('This list has 1 item and the original has 2'),
    ]);
  });

  test('key figures that have changed places show in English, and never under each other’s labels', async () => {
    const totals = (...items) => edited(ABOUT, 'aliases', `totals: [${items.join(', ')}]\naliases`);
    const [projects, clients] = ['{ value: 15+, label: projects }', '{ value: 9, label: clients }'];
    const files = await markedCurrent({
      ...MARATHI,
      ...totals(projects, clients),
      [ABOUT_MR]: MARATHI[ABOUT_MR].replace('title:', 'totals: [label: प्रोजेक्ट, label: क्लायंट]\ntitle:'),
    });
    const shown = async (more) =>
      pageAt(await marathi({ ...files, ...more }), '/mr/about').fields.totals.map(
        ({ value, label }) => `${value} ${label}`,
      );
    expect(await shown({})).toEqual(['15+ प्रोजेक्ट', '9 क्लायंट']);
    expect(await shown(totals(clients, projects))).toEqual(['9 clients', '15+ projects']);
  });

  test('what the original no longer has does not live on in a translation', async () => {
    const files = { 'content/site.mr.yaml': 'announcement:\n  text: शुक्रवारी वेबिनार\n' };
    expect((await marathi(files)).data.company.announcement).toBeUndefined();
    expect(await problemsOf(files)).toEqual([
      'site.mr.yaml:1 warning: The original has no "announcement", so this is left out.',
    ]);
  });

  test('a link may change its query, and nothing else', async () => {
    const action = async (link) =>
      (await marathi({ 'content/data/navigation.mr.yaml': `action:\n  link: ${link}\n` })).data.navigation
        .action.link;
    expect(await action('/contact?subject=डेमो')).toBe('/contact?subject=डेमो');
    expect(await action('/about')).toBe('/contact');
  });
});

test.each([
  [
    'a misspelt field',
    edited(ABOUT_MR, 'title:', 'titel:'),
    ['about.mr.mdx:3 error: There is no field called "titel"'],
  ],
  [
    'a broken link',
    edited(ABOUT_MR, 'आहेत.', '[आहेत](/abuot).'),
    [
      'about.mr.mdx:8 error: There is no page at "/abuot"',
      'about.mr.mdx:8 warning: This has a link to /abuot',
    ],
  ],
  [
    'an unknown block',
    edited(ABOUT_MR, 'आहेत.', 'आहेत. <Nope />'),
    ['about.mr.mdx:8 error: There is no block'],
  ],
  [
    'a typed email address',
    edited(ABOUT_MR, 'आहेत.', 'आहेत. "+91 00000 00000"'),
    ['about.mr.mdx:8 warning: "+91 00000 00000" is typed by hand'],
  ],
  [
    'a long title',
    edited(ABOUT_MR, 'आमच्याबद्दल', 'क'.repeat(61)),
    ['about.mr.mdx:3 warning: The title has 61'],
  ],
  [
    'another fact',
    edited(ABOUT_MR, '[[projects]]', '[[satisfaction]]'),
    [
      'about.mr.mdx:7 warning: The original has the fact [[projects]], and this does not.',
      'about.mr.mdx:8 warning: This has the fact [[satisfaction]]',
    ],
  ],
  [
    'a missing block',
    edited(ABOUT, '</Section>', '  <ContactForm />\n</Section>'),
    ['about.mr.mdx:1 warning: <ContactForm> is used once in the original, and never here.'],
  ],
  [
    'a missing heading',
    edited(ABOUT, '</Section>', '</Section>\n\n## More'),
    ['about.mr.mdx:1 warning: Its headings differ'],
  ],
  [
    'a dropped placeholder',
    { 'content/data/interface.mr.yaml': 'articles:\n  count: सापडले\n' },
    ['interface.mr.yaml:2 warning: "count" has {count} in the original'],
  ],
  [
    'a dropped placeholder, as it is spelt',
    {
      'content/data/advisor.mr.yaml': 'errors:\n  http: HTTP {status}\n',
      'content/data/advisor.yaml': fixtureText('content/data/advisor.yaml').replace(
        /http: .*/,
        'http: HTTP {status} {statusText}',
      ),
    },
    ['advisor.mr.yaml:2 warning: "http" has {statusText} in the original'],
  ],
  [
    'words that the schema refuses',
    { 'content/data/pricing.mr.yaml': 'plans:\n  - id: starter\n    features: []\n' },
    ['pricing.mr.yaml:3 error: "features" must have at least 1'],
  ],
  [
    'a fault in a shared field, once',
    edited(ABOUT, 'aliases', 'related: [/nowhere]\naliases'),
    ['about.mdx:4 error: There is no page at "/nowhere"'],
  ],
  [
    'a translation with no original',
    { 'content/pages/abuot.mr.mdx': CURRENT[ABOUT_MR] },
    ['abuot.mr.mdx:1 error: This is a translation of content/pages/abuot.mdx'],
  ],
  [
    'an unlisted language',
    { 'content/pages/about.gu.mdx': 'x', 'content/site.gu.yaml': 'x' },
    ['about.gu.mdx:1 warning: This file and 1 more are in Gujarati'],
  ],
  [
    'a page at a language’s address',
    { 'content/pages/mr.mdx': '---\ntitle: Mr\nunlisted: true\n---' },
    ['mr.mdx:1 error: The address /mr is kept for the site in Marathi.'],
  ],
  [
    'a language from right to left',
    speaking('mr', 'ur'),
    ['site.yaml:35 error: An item of "languages" cannot be "ur".'],
  ],
  ['the site’s own language', speaking('mr', 'en'), ['site.yaml:35 error: "languages" cannot be used']],
])('the check reports %s', async (_, files, expected) => {
  expect(await problemsOf(files)).toEqual(expected.map((words) => expect.stringContaining(words)));
});

test('the translations of a deleted sample go quietly with it', async () => {
  const files = {
    'content/data/samples.yaml': '- /industries/farming\n',
    'content/industries/farming.mr.mdx': '---\ntitle: शेती\n---\n',
  };
  expect(await problemsOf(files)).toEqual([]);
});

test('any translation can be marked current, again and again, and keeps its text', () => {
  const version = fc.stringMatching(/^[0-9a-f]{12}$/);
  const file = fc.constantFrom(ABOUT_MR, PRICING_MR);
  const words = fc.string({ unit: fc.constantFrom(...'क्षa #:-\n$&') });
  fc.assert(
    fc.property(file, words, version, version, (file, words, first, second) => {
      const text = file === ABOUT_MR ? `---\ntitle: x\n---\n${words}` : words;
      const marked = markCurrent(file, markCurrent(file, text, first), second);
      expect(notesIn(file, marked).follows.version).toBe(second);
      expect(marked.replace(/# Translated from.*\n/, '')).toBe(text);
    }),
    { seed: 16 },
  );
});

test('a language is known by its code in a file’s name', () => {
  expect(translationOf(translationFile('content/pages/a/index.md', 'kok'))).toEqual({
    original: 'content/pages/a/index.md',
    language: 'kok',
  });
  expect(
    [
      'content/pages/a.new.mdx',
      'content/pages/a.v2.mdx',
      'content/pages/a.mr.png',
      'content/pages/mr.mdx',
    ].filter(translationOf),
  ).toEqual([]);
  expect(latinDigits('२४ ૯૦ ௧ 7')).toBe('24 90 1 7');
});
