import { expect, test } from 'vitest';
import { changedPages } from '../../src/dev/review/changed-pages.ts';
import { asSummary } from '../../src/dev/review/summary.ts';
import { findBase } from '../../src/load/git.ts';
import { loadSite } from '../../src/load/load.ts';
import { commitAsMain } from '../support/git.ts';
import { MARATHI } from '../support/marathi.ts';
import { article, mdx, page } from '../support/pages.ts';
import { svg } from '../support/pictures.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';

async function changesAfter(files, before = {}) {
  const project = makeProject({
    'content/pages/plan.mdx': page('Plan', '![The floor](<./floor plan.svg>)'),
    'content/pages/floor plan.svg': svg(),
    'content/pages/help.mdx': page('Help', '<Faq />'),
    'content/pages/prices.mdx': page('Prices', '<PricingTools />'),
    'content/pages/plans.mdx': page('Plans', '<PricingPlans />'),
    'content/pages/record.mdx': page('Record', undefined, { lead: '[[projects]] projects' }),
    ...before,
  });
  commitAsMain(project);
  writeFiles(project, files);
  const { site } = await loadSite(project, { preview: true });
  return changedPages(project, site, findBase(project.root, undefined, undefined));
}

const edited = (file, from, to) => ({ [file]: fixtureText(file).replace(from, to) });

test.each([
  ['nothing', {}, []],
  ['a page', edited('content/pages/contact.mdx', 'Write', 'Do write'), ['/contact']],
  ['a picture', { 'content/pages/floor plan.svg': svg('<g/>') }, ['/plan']],
  ['a question', { 'content/faq/new.mdx': mdx({ question: 'Why?', category: 'ai' }) }, ['/help']],
  ['an answer', { 'content/faq/cost.mdx': `${fixtureText('content/faq/cost.mdx')}\n**More.**\n` }, ['/help']],
  [
    'a fact',
    edited('content/data/facts.yaml', /(projects:\s+value:).*/, '$1 99+'),
    ['/about', '/', '/record'],
  ],
  [
    'a price',
    edited('content/data/pricing.yaml', /\bprice: \d+/, 'price: 7'),
    ['/', '/prices', '/support-bots'],
  ],
  ['a menu', edited('content/data/navigation.yaml', 'Get Started', 'Start'), ['/']],
])('a change to %s lists the pages that show it', async (_, files, addresses) => {
  expect((await changesAfter(files)).pages.map(({ address }) => address)).toEqual(addresses);
});

test('when the base is not valid, each page with a block of data is listed', async () => {
  const file = 'content/pages/contact.mdx';
  const { pages } = await changesAfter({ [file]: fixtureText(file) }, { [file]: mdx({ titel: 'Contact' }) });
  expect(pages.map(({ address }) => address)).toEqual(
    expect.arrayContaining(['/contact', '/help', '/plans']),
  );
});

test('the summary has new drafts and removed pages, and a title stays text', async () => {
  const { pages, removed } = await changesAfter({
    'content/articles/new.mdx': article('A | <b> at [[company]]', undefined, { draft: true }),
    'content/pages/help.mdx': null,
  });
  const summary = asSummary(pages, removed, []);
  expect(summary).toMatch(
    /^\| A \\\| \\<b\\> at \w[\w ]+ \| \/articles\/new \| draft \| content\/articles\/new\.mdx \|$/m,
  );
  expect(summary).toContain('Removed: content/pages/help.mdx');
});

test('a translated page is listed for its own change, and for a fact that it shows', async () => {
  const about = 'content/pages/about.mr.mdx';
  const addresses = async (files) => (await changesAfter(files, MARATHI)).pages.map(({ address }) => address);
  expect(await addresses({ [about]: `${MARATHI[about]}\nआणखी.\n` })).toEqual(['/mr/about']);
  expect(await addresses(edited('content/data/facts.yaml', '15+', '99+'))).toContain('/mr/about');
});
