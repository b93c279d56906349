import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { originalOf, translationOf } from '../../src/common/languages.ts';
import { isTranslatable } from '../../src/editing/translations/original.ts';
import { planTranslation } from '../../src/editing/translations/plan.ts';
import { loadSite } from '../../src/load/load.ts';
import { codeRoot, projectAt } from '../../src/load/project.ts';
import { overlay } from '../../src/load/sources/overlay.ts';
import { surveyContent } from '../../src/load/survey-content.ts';
import { applyPatches } from '../../src/patch/patch.ts';
import { fieldValues } from '../../src/patch/yaml/values.ts';
import { speaking } from '../support/marathi.ts';
import { article, page } from '../support/pages.ts';
import { makeProject } from '../support/project.ts';
import { run } from '../support/scripts.ts';

const NOTES = 'content/pages/notes.mdx';
const BODY = '## Counting\n\nWe have done [[projects]] of these.';
const project = makeProject({
  ...speaking('mr', 'hi'),
  [NOTES]: page('Notes', BODY, {
    aliases: ['/jottings'],
    keywords: ['stock'],
    actions: [{ label: 'Ask us', link: '/contact' }],
  }),
  'content/articles/stock/index.mdx': article('Stock'),
  'content/pages/pricing.mdx': page('Pricing', 'Words.'),
  'content/pages/about.hi.mdx': '---\ntitle: परिचय\n---\n',
  'content/forms/visit.yaml':
    'title: Visit\nsubmit: Send\nfields:\n  - { name: email, type: email, label: Email, required: true }\n',
});
const survey = await surveyContent(project, new Date());

const plan = (original, more = {}) => planTranslation(survey, { original, language: 'mr', ...more });
const textOf = ({ file, writes }) => String(writes[file]);

test('a page starts as a draft with its words, its naming keys and its body, and nothing that is shared', () => {
  const [, fields, body] = textOf(plan(NOTES)).split('---\n');
  expect(fields).toMatch(/^# Translated from version \w{12} of the original\.\n/);
  expect(parse(fields)).toEqual({
    title: 'Notes',
    description: survey.entries.find(({ file }) => file === NOTES).loose.description,
    keywords: ['stock'],
    actions: [{ link: '/contact', label: 'Ask us' }],
    draft: true,
  });
  expect(body.trim()).toBe(BODY);
  expect(textOf(plan(NOTES, { isCards: true }))).toBe(`---\n${fields}---\n`);
});

test('a data file also gets the words that are left to a default, and a form its fields by name', () => {
  expect(survey.data.texts.partial.languages).toBeUndefined();
  expect(parse(textOf(plan('interface'))).languages).toEqual(survey.valid.texts.languages);
  expect(parse(textOf(plan('visit'))).fields).toEqual([{ name: 'email', label: 'Email' }]);
});

test.each([
  ['/notes', 'mr', 'content/pages/notes.mr.mdx'],
  ['notes', 'Marathi', 'content/pages/notes.mr.mdx'],
  ['https://example.com/Notes/#counting', 'MR', 'content/pages/notes.mr.mdx'],
  ['/jottings', 'मराठी', 'content/pages/notes.mr.mdx'],
  ['.\\content\\pages\\notes.mdx', 'hindi', 'content/pages/notes.hi.mdx'],
  ['/', 'mr', 'content/pages/index.mr.mdx'],
  ['stock', 'mr', 'content/articles/stock/index.mr.mdx'],
  ['faq/cost', 'mr', 'content/faq/cost.mr.mdx'],
  ['pricing', 'mr', 'content/pages/pricing.mr.mdx'],
  ['pricing.yaml', 'mr', 'content/data/pricing.mr.yaml'],
  ['site.yaml', 'mr', 'content/site.mr.yaml'],
])('%s in %s is %s', (original, language, file) => {
  expect(plan(original, { language }).file).toBe(file);
});

test.each([
  ['/abuot', 'mr', 'There is no page, form or data file called "/abuot". Did you mean "/about"?'],
  ['', 'mr', 'There is no page'],
  ['about', 'ta', 'not published in Tamil. Use mr (Marathi) or hi (Hindi), or add ta to "languages"'],
  ['about', 'English', 'English is the language of the originals.'],
  ['about', 'hi', 'content/pages/about.hi.mdx already exists.'],
  ['content/pages/about.hi.mdx', 'mr', 'Start from content/pages/about.mdx.'],
  ['retired.yaml', 'mr', 'has no words to translate.'],
])('%s in %s is refused', (original, language, reason) => {
  expect(() => plan(original, { language })).toThrow(reason);
});

test('the command asks for what is missing, and never overwrites a translation', async () => {
  const own = makeProject(speaking('mr'));
  expect(await run(own, 'new', ['translation', '--cards'], { input: '/about\nMarathi\n' })).toMatchObject({
    status: 0,
    output: expect.stringContaining('Wrote content/pages/about.mr.mdx'),
  });
  expect((await run(own, 'new', ['translation', 'about', 'mr'])).status).toBe(1);
  expect(readFileSync(join(own.root, 'content/pages/about.mr.mdx'), 'utf8')).toMatch(/draft: true\n---\n$/);
});

test("a new translation of each of the site's own files adds no problem", async () => {
  const real = projectAt(codeRoot);
  const over = (files) => ({ ...real, source: overlay(real.source, files) });
  const company = String(real.source.read('content/site.yaml'));
  const adding = { type: 'set', path: ['languages'], value: ['gu'] };
  const untranslated = {
    ...Object.fromEntries(
      real.source
        .list('content')
        .filter(translationOf)
        .map((file) => [file, null]),
    ),
    'content/site.yaml': applyPatches(company, fieldValues('site.yaml', company).patchesFor(adding)),
  };
  const all = await surveyContent(over(untranslated), new Date());
  const plans = [...all.entries, ...all.yamlFiles]
    .filter(({ file }) => isTranslatable(file, all))
    .map(({ file }) => planTranslation(all, { original: file, language: 'gu' }));
  expect(plans.length).toBeGreaterThan(all.entries.length);

  const { problems } = await loadSite(
    over(Object.assign(untranslated, ...plans.map(({ writes }) => writes))),
  );
  const isInherited = ({ file, message }) =>
    problems.some((other) => other.file === originalOf(file) && other.message === message);
  expect(problems.filter((problem) => !isInherited(problem))).toEqual([]);
}, 120_000);
