import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadSite } from '../../src/load/load.ts';
import { articleHtml, feedOf } from '../../src/build/output/feed.ts';
import { llmsTextOf } from '../../src/build/output/llms.ts';
import { robotsOf, sitemapOf } from '../../src/build/output/sitemap.ts';
import { indexesOf } from '../../src/model/views/indexes.ts';
import { commitAsMain } from '../support/git.ts';
import { article, page } from '../support/pages.ts';
import { makeProject } from '../support/project.ts';
import { hostileText, SITE_URL, textsIn, withFields } from './support.ts';

const ARTICLE = '/articles/month-end';
const project = makeProject({
  'content/pages/copy.mdx': page('Copy', undefined, { canonical: '/about' }),
  'content/articles/revised.mdx': article('Revised', undefined, {
    date: '2023-01-01',
    updated: '2024-06-01',
  }),
});
const { site } = await loadSite(project);

describe('the sitemap', () => {
  const entryFor = (xml, address) => xml.split('\n').find((line) => line.includes(`${SITE_URL}${address}<`));

  test('lists every page but one whose canonical address is another', () => {
    const addresses = site.pages.map(({ address }) => address).filter((address) => address !== '/copy');
    const lists = indexesOf(site).map(({ address }) => address);
    expect(lists).toContain('/articles/category/erp');
    expect(textsIn(sitemapOf(project, site, SITE_URL), 'loc')).toEqual(
      [...addresses, ...lists].map((address) => SITE_URL + address),
    );
    expect(robotsOf(SITE_URL)).toContain(`Sitemap: ${SITE_URL}/sitemap.xml`);
  });

  test('dates a page by its fields or its last commit, and never by the build', () => {
    const before = sitemapOf(project, site, SITE_URL);
    expect(entryFor(before, ARTICLE)).toContain('<lastmod>2024-03-01<');
    expect(entryFor(before, '/articles/revised')).toContain('<lastmod>2024-06-01<');
    expect(entryFor(before, '/about')).not.toContain('lastmod');

    commitAsMain(project);
    const identity = ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false'];
    const env = { ...process.env, GIT_COMMITTER_DATE: '2022-02-03T12:00:00Z' };
    execFileSync('git', [...identity, 'commit', '--amend', '--no-edit', '--quiet'], {
      cwd: project.root,
      env,
    });
    expect(entryFor(sitemapOf(project, site, SITE_URL), '/about')).toContain('<lastmod>2022-02-03<');
  });
});

describe('the feed', () => {
  const rendered = (body) => `<header>Menu</header><div data-article-body>${body}</div>`;

  test('has each article whole, newest first', () => {
    const xml = feedOf(site, SITE_URL, (address) => rendered(`<p>All of ${address}</p>`));
    expect(textsIn(xml, 'content:encoded')).toEqual([
      `<p>All of ${ARTICLE}</p>`,
      '<p>All of /articles/revised</p>',
    ]);
  });

  test("dates an article at the moment that it is released: midnight in the site's time zone", () => {
    const xml = feedOf(site, SITE_URL, () => rendered('Text'));
    expect(new Date(textsIn(xml, 'pubDate')[0])).toEqual(new Date('2024-03-01T00:00+05:30'));
    expect(new Date(textsIn(xml, 'lastBuildDate')[0])).toEqual(new Date('2024-06-01T00:00+05:30'));
  });

  test('makes links absolute, and leaves out what only works on the site', () => {
    const body =
      '<p class="md"><a href="/contact">Us</a><img src="/a.webp" alt="A"></p><svg></svg><div data-not-in-feed>Tags</div>';
    expect(articleHtml(rendered(body), SITE_URL + ARTICLE)).toBe(
      `<p><a href="${SITE_URL}/contact">Us</a><img src="${SITE_URL}/a.webp" alt="A"></p>`,
    );
  });

  test('gives a chart in words', () => {
    const body =
      '<div role="img" aria-label="Jan 4 &amp; &lt;Feb 6"><span>4</span></div><p aria-hidden="true">Jan</p>';
    expect(articleHtml(rendered(body), SITE_URL + ARTICLE)).toBe('<div>Jan 4 &amp; &lt;Feb 6</div>');
  });

  test('is well formed whatever a title, excerpt or tag holds', () => {
    fc.assert(
      fc.property(hostileText, (text) => {
        const changed = withFields(site, ARTICLE, { title: text, excerpt: `${text}\u0001`, tags: [text] });
        const xml = feedOf(changed, SITE_URL, () => rendered(''));
        expect(textsIn(xml, 'title')[1].replaceAll(']] >', ']]>')).toBe(text.replaceAll(']] >', ']]>'));
      }),
      { seed: 2024 },
    );
  });
});

test('llms.txt links every page once, with its description', () => {
  const text = llmsTextOf(withFields(site, '/about', { title: 'About [us]\nall' }), SITE_URL);
  expect(text).toMatch(/^# Fixture Works\n\n> Software for the accounts office\./);
  expect(text.match(/^- \[/gm)).toHaveLength(site.pages.length);
  expect(text).toContain(`- [About \\[us\\] all](${SITE_URL}/about): Who does the work`);
});
