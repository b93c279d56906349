import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { overBudget } from './support/script-budget.ts';
import { projectAt } from '../src/load/project.ts';
import { indexesOf } from '../src/model/views/indexes.ts';
import { expect, expectAccessible, open, pagesInEveryLanguage, site, test } from './support/site.ts';

const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Buttons that have no React click handler and send no form. */
const idleButtons = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button')]
      .filter((button) => {
        const props = Object.entries(button).find(([key]) => key.startsWith('__reactProps'))?.[1];
        return !props?.onClick && !(button.type === 'submit' && button.form);
      })
      .map(({ outerHTML }) => outerHTML),
  );

/** Figures that run over two lines, and double rules that WebKit would draw as a solid bar. */
const misdrawn = (page: Page) =>
  page.evaluate(() => {
    const found: string[] = [];
    for (const element of document.querySelectorAll('main *')) {
      const style = getComputedStyle(element);
      for (const side of ['top', 'right', 'bottom', 'left'])
        if (style.getPropertyValue(`border-${side}`).startsWith('4px double')) found.push(element.className);
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        for (const { 0: figure, index } of node.data.matchAll(/[₹$]?\d[\d,.]*\d%?/g)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + figure.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(figure);
        }
      }
    }
    return found;
  });

test.use({ reducedMotion: 'reduce' });

/** One list of each kind, such as /articles/tag/…. */
const lists = new Map(indexesOf(site).map((list) => [list.address.split('/')[2], list]));

for (const { address, fields } of [...pagesInEveryLanguage, ...lists.values()]) {
  test(`${address} hydrates cleanly, is accessible in both themes and fits 320 px`, async ({
    page,
    errors,
    baseURL,
  }) => {
    const elsewhere: string[] = [];
    page.on(
      'request',
      (request) =>
        /^(data|blob):/.test(request.url()) ||
        request.url().startsWith(`${baseURL}/`) ||
        elsewhere.push(request.url()),
    );
    expect((await open(page, address))?.status()).toBe(200);
    expect(await page.title()).toContain(fields.title);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\S/);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /^https?:\/\//);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    expect(await overflow(page)).toBe(0);
    expect(await idleButtons(page)).toEqual([]);
    expect(await page.locator('main a[href$=".pdf"]:not([target=_blank])').count()).toBe(0);
    // Anything that breaks the content security policy shows as a console error.
    expect(errors).toEqual([]);
    expect(elsewhere).toEqual([]);
    await expectAccessible(page);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 320, height: 640 });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect(await overflow(page)).toBe(0);
    expect(await misdrawn(page)).toEqual([]);
    await expectAccessible(page);
  });
}

test('every page is within the script budget', () => {
  expect(overBudget(join(projectAt().dist, 'client'))).toEqual([]);
});

test('with JavaScript off, every page shows all its headings, and has no broken link, bare # or dead button', async ({
  browser,
  request,
  baseURL,
}) => {
  test.setTimeout(30_000 + 1000 * pagesInEveryLanguage.length);
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  const ids = new Map<string, string[]>();
  const links = new Set<string>();
  for (const { address, headings } of pagesInEveryLanguage) {
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    await page.locator('main details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const found = await page.evaluate(() => ({
      text: document.querySelector('main')?.innerText.replace(/\s+/g, ' '),
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      links: [...document.querySelectorAll('a')].map((link) => link.getAttribute('href') ?? '#'),
      deadButtons: [...document.querySelectorAll('button')]
        .filter(
          (button) =>
            button.checkVisibility() && !(button.type === 'submit' && button.form?.getAttribute('action')),
        )
        .map(({ outerHTML }) => outerHTML),
    }));
    for (const heading of headings) expect(found.text, address).toContain(heading.text.replace(/\s+/g, ' '));
    expect(found.deadButtons, address).toEqual([]);
    expect(found.links, address).not.toContain('#');
    ids.set(address, found.ids);
    for (const link of found.links) links.add(new URL(link, baseURL + address).href);
  }

  const broken: string[] = [];
  for (const { origin, pathname, hash, href } of [...links].map((link) => new URL(link))) {
    if (origin !== baseURL) continue;
    const exists = ids.has(pathname) || (await request.get(pathname)).ok();
    if (!exists || (hash && ids.get(pathname)?.includes(decodeURIComponent(hash.slice(1))) === false))
      broken.push(href);
  }
  expect(broken).toEqual([]);

  await page.goto('/');
  const { label, link } = site.data.navigation.services;
  await expect(page.getByRole('banner').getByRole('link', { name: label, exact: true })).toHaveAttribute(
    'href',
    link,
  );
});
