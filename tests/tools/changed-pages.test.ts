import { expect, test } from 'vitest';
import { changedPages } from '../../src/dev/review/changed-pages.ts';
import { asSummary } from '../../src/dev/review/summary.ts';
import { findBase } from '../../src/load/git.ts';
import { surveyContent } from '../../src/load/survey.ts';
import { commitAsMain } from '../support/git.ts';
import { article, mdx, page } from '../support/pages.ts';
import { svg } from '../support/pictures.ts';
import { fixtureText, makeProject, writeFiles } from '../support/project.ts';

async function changesAfter(files) {
  const project = makeProject({
    'content/pages/plan.mdx': page('Plan', '![The floor](<./floor plan.svg>)'),
    'content/pages/floor plan.svg': svg(),
    'content/pages/help.mdx': page('Help', '<Faq />'),
    'content/pages/prices.mdx': page('Prices', '<PricingPlans />'),
  });
  commitAsMain(project);
  writeFiles(project, files);
  return changedPages(await surveyContent(project, new Date()), findBase(project.root, undefined, undefined));
}

const edited = (file, from, to) => ({ [file]: fixtureText(file).replace(from, to) });

test.each([
  ['nothing', {}, []],
  ['a page', edited('content/pages/contact.mdx', 'Write', 'Do write'), ['/contact']],
  ['a picture', { 'content/pages/floor plan.svg': svg('<g/>') }, ['/plan']],
  ['a question', { 'content/faq/new.mdx': mdx({ question: 'Why?', category: 'ai' }) }, ['/help']],
  ['a fact', edited('content/data/facts.yaml', /(projects:\s+value:).*/, '$1 99+'), ['/about', '/']],
  [
    'a price',
    edited('content/data/pricing.yaml', /\bprice: \d+/, 'price: 7'),
    ['/', '/prices', '/support-bots'],
  ],
  ['a menu', edited('content/data/navigation.yaml', 'Get Started', 'Start'), ['/']],
])('a change to %s lists the pages that show it', async (_, files, addresses) => {
  expect((await changesAfter(files)).pages.map(({ address }) => address)).toEqual(addresses);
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
