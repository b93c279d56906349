// What becomes of a translation when only its original is edited, and when a writer starts one in the wrong way.
import { describe, expect, test } from 'vitest';
import { catalogOf } from '../../src/editing/catalog.ts';
import { checkProject } from '../../src/load/check/run.ts';
import { loadSite } from '../../src/load/load.ts';
import { surveyContent } from '../../src/load/survey-content.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { MARATHI, markedCurrent, speaking } from '../support/marathi.ts';
import { fixtureText, makeProject } from '../support/project.ts';

const [ABOUT, ABOUT_MR] = ['content/pages/about.mdx', 'content/pages/about.mr.mdx'];
const [FACTS, FACTS_MR] = ['content/data/facts.yaml', 'content/data/facts.mr.yaml'];
const PRICING = 'content/data/pricing.yaml';
const DEMO = 'title: Demo\nsubmit: Send\nfields: [{ name: email, type: email, label: Email }]\n';
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

const withField = (text, field) => text.replace('title:', `${field}\ntitle:`);
const inBoth = (change) => ({ [ABOUT]: change(fixtureText(ABOUT)), [ABOUT_MR]: change(MARATHI[ABOUT_MR]) });
const withBody = (more) => inBoth((text) => `${text}\n${more}\n`);

async function load(files) {
  const { site, problems } = await loadSite(makeProject({ ...MARATHI, ...files }));
  const marathi = site?.translations[0];
  return {
    marathi,
    about: marathi?.pages.find(({ address }) => address === '/mr/about'),
    errors: problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    said: problems.map(({ file, message, hint }) => `${file}: ${message} ${hint}`).join('\n'),
  };
}

/** Translates the files as they are, and then makes the edits. */
const after = async (files, edits) => load({ ...(await markedCurrent({ ...MARATHI, ...files })), ...edits });

describe('an edit in English makes no error in a translation', () => {
  test('a link to a page that has gone is left out', async () => {
    const offer = 'content/pages/offer.mdx';
    const { about, errors, said } = await after(
      { [offer]: '---\ntitle: Offer\nunlisted: true\n---\n', ...withBody('[Offer](/offer)') },
      { [offer]: null, [ABOUT]: fixtureText(ABOUT) },
    );
    expect(errors).toEqual([]);
    expect(about).toMatchObject({ gone: ['/offer'], body: expect.stringContaining('टीम') });
    expect(said).toContain('There is no page at "/offer". The link is left out');
  });

  test.each([
    ['a fact', '[[awards]]', FACTS, `${fixtureText(FACTS)}awards: { value: '3', label: awards }\n`],
    ['a picture', '![A plan](./plan.svg)', 'content/pages/plan.svg', DRAWING],
    ['a form', '<EnquiryForm form="demo" />', 'content/forms/demo.yaml', DEMO],
  ])('a text that needs %s that has gone shows in English', async (_, use, file, text) => {
    const { about, errors, said } = await after(
      { [file]: text, ...withBody(use) },
      { [file]: file === FACTS ? fixtureText(FACTS) : null, [ABOUT]: fixtureText(ABOUT) },
    );
    expect(errors).toEqual([]);
    expect([about.fields.title, about.body.includes('टीम')]).toEqual(['आमच्याबद्दल', false]);
    expect(said).toContain('so the original’s text is shown');
  });

  test('a field whose fact has gone shows in English', async () => {
    const { about, errors } = await after(
      {
        [FACTS]: `${fixtureText(FACTS)}awards: { value: '3', label: awards }\n`,
        ...inBoth((text) => withField(text, 'lead: We have [[awards]] awards.')),
      },
      { [FACTS]: fixtureText(FACTS), [ABOUT]: withField(fixtureText(ABOUT), 'lead: We work hard.') },
    );
    expect([errors, about.fields.lead]).toEqual([[], 'We work hard.']);
  });

  test('sections that have changed places keep their ids apart', async () => {
    const [named, plain] = ['<Section id="a" title="One">1</Section>', '<Section title="Two">2</Section>'];
    const { errors } = await after(withBody(`${named}\n\n${plain}`), {
      [ABOUT]: withBody(`${plain}\n\n${named}`)[ABOUT],
    });
    expect(errors).toEqual([]);
  });
});

describe('an edit in English leaves no wrong figure in a translation', () => {
  test.each([
    ['+38%', '+38%', '-38%'],
    ['15+', '15+', '15'],
    ['$2.3M', '$2.3 मिलियन', '₹2.3 crore'],
  ])('when %s, translated as %s, becomes %s', async (was, translated, now) => {
    const valued = (value) => ({
      [FACTS]: `${fixtureText(FACTS)}gain: { value: '${value}', label: gain }\n`,
    });
    const files = { ...valued(was), [FACTS_MR]: `gain: { value: '${translated}' }\n` };
    const { marathi, said } = await after(files, valued(now));
    expect(marathi.facts.gain).toBe(now);
    expect(said).toContain('The figure differs');
  });

  test('when the stages of a payment change places', async () => {
    const [first, second] = fixtureText(PRICING).match(/ +- share: \d+\n.*\n/g);
    const { marathi, said } = await after(
      { 'content/data/pricing.mr.yaml': 'paymentPlan:\n  stages: [when: आधी, when: शेवटी]\n' },
      { [PRICING]: fixtureText(PRICING).replace(first + second, second + first) },
    );
    expect(marathi.facts['payment-stages']).toBe('70% at completion आणि 30% upfront');
    expect(said).toContain('"stages" may have changed its order');
  });

  test('when the options of a form change places', async () => {
    const form = (options) => ({
      'content/forms/demo.yaml': `title: Demo\nsubmit: Send\nfields:\n  - { name: email, type: email, label: Email }\n  - { name: size, type: choice, label: Size, options: [${options}] }\n`,
    });
    const { marathi } = await after(
      {
        ...form('Small, Large'),
        'content/forms/demo.mr.yaml': 'fields: [{ name: size, options: [लहान, मोठा] }]',
      },
      form('Large, Small'),
    );
    expect(JSON.stringify(marathi.forms.demo)).not.toContain('लहान');
  });
});

describe('a writer who starts a translation by hand', () => {
  test('can copy the facts and the company’s details whole', async () => {
    const copies = { [FACTS_MR]: fixtureText(FACTS), 'content/site.mr.yaml': MARATHI['content/site.yaml'] };
    expect((await after(copies, {})).said).toBe('');
  });

  test.each([
    ['pages/contact.MR.mdx', 'pages/contact.mr.mdx'],
    ['pages/contact.marathi.mdx', 'pages/contact.mr.mdx'],
    ['pages/contact.mr-IN.md', 'pages/contact.mr.mdx'],
    ['pages/contact-mr.mdx', 'pages/contact.mr.mdx'],
    ['pages/mr/contact.mdx', 'pages/contact.mr.mdx'],
    ['mr/pages/contact.mdx', 'pages/contact.mr.mdx'],
    ['data/pricing_mr.yaml', 'data/pricing.mr.yaml'],
    ['data/pricing.mr.yml', 'data/pricing.mr.yaml'],
  ])('is told to rename %s to %s', async (typed, meant) => {
    const { said } = await load({ [`content/${typed}`]: '---\ntitle: संपर्क\n---\n' });
    expect(said).toContain(`ename it to content/${meant}`);
  });

  test('is told where an original went', async () => {
    const moved = fixtureText(ABOUT).replace('aliases: [', 'aliases: [/about, ');
    const { said } = await load({ [ABOUT]: null, 'content/pages/company/index.mdx': moved });
    expect(said).toContain('Rename it to content/pages/company/index.mr.mdx');
  });

  test('hears only of the missing fields, where there are none', async () => {
    const { said } = await after({}, { [ABOUT_MR]: 'नमस्कार\n' });
    expect(said.split('\n')).toEqual([expect.stringContaining('the fields are missing')]);
  });
});

test('a language whose script no card can draw is not warned of that on each page', async () => {
  const files = {
    ...speaking('mr', 'gu'),
    'content/pages/about.gu.mdx': '---\ntitle: અમારા વિશે\n---\n\nનમસ્તે.',
  };
  expect((await load(files)).said).not.toContain('cannot draw');
});

test('the translation of a form is not offered or taken as a download', async () => {
  const files = {
    ...MARATHI,
    'content/forms/demo.yaml': `${DEMO}download: ./demo.mr.yaml`,
    'content/forms/demo.mr.yaml': 'title: डेमो',
  };
  expect(catalogOf(await surveyContent(makeProject(files), new Date())).downloads).toEqual([]);
  expect((await load(files)).errors).toEqual(['There is no file "./demo.mr.yaml" beside this form.']);
});

test('the launch check finds a sample that lives on in a translation', async () => {
  const project = makeProject({
    ...MARATHI,
    [ABOUT_MR]: `${MARATHI[ABOUT_MR]}\n<Quote by="संचालक" sample>छान.</Quote>\n`,
  });
  const { problems } = await checkProject(project, { launch: parseSettings({}) });
  expect(problems).toContainEqual(
    expect.objectContaining({ file: ABOUT_MR, message: 'This <Quote> is a sample.' }),
  );
});
