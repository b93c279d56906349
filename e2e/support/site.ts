import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test as base, type Page } from '@playwright/test';
import { loadSite } from '../../src/load/load.ts';
import { projectAt } from '../../src/load/project.ts';
import { editionsOf, ownPages } from '../../src/model/languages.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const loaded = await loadSite(projectAt());
if (!loaded.site) throw new Error('The content has errors. Run npm run check.');

/** The real content. Tests read labels and counts from it, so that a writer's edit breaks none. */
export const site = loaded.site;
export const PHONE = { width: 390, height: 844 };

export const pagesInEveryLanguage = editionsOf(site).flatMap(ownPages);

/** The pages that have the menus and that search finds. */
export const usualPages = site.listed.filter(({ fields }) => fields.shell === 'full');

export const pagesIn = (collection: string) => site.listed.filter((page) => page.collection === collection);

/** The address of a page that uses a block, other than the home page where there is a choice. Skips the test if none does. */
export function addressWith(block: string) {
  const users = usualPages.filter(({ blocks }) => blocks.includes(block)).map(({ address }) => address);
  base.skip(users.length === 0, `No page uses <${block}>.`);
  return users.find((address) => address !== '/') ?? '/';
}

/** Waits until React has taken over. */
export const hydrated = (page: Page) =>
  page.waitForFunction(() => 'hydrated' in document.documentElement.dataset);

export async function open(page: Page, address: string) {
  const response = await page.goto(address);
  await hydrated(page);
  return response;
}

export const filterButton = (page: Page, group: string, name: string) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true });

/** Clicks a link to any address, without scrolling to one. */
export async function followLink(page: Page, href: string) {
  await page.evaluate(
    (href) => document.body.appendChild(Object.assign(document.createElement('a'), { href })).click(),
    href,
  );
}

export async function expectAccessible(page: Page, within = 'html') {
  // Evaluated, because the security policy would refuse a script element.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async (context) => (await window.axe.run(context, { resultTypes: ['violations'] })).violations,
    within,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Ask for `errors` to collect console errors and uncaught exceptions. */
export const test = base.extend<{ errors: string[] }>({
  errors: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(errors);
  },
});

export { expect };
