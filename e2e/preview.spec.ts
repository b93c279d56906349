// One dev server on a copy of the fixture site, edited as a writer would.
import { join } from 'node:path';
import { expect as baseExpect, type Page } from '@playwright/test';
import { blockFamilies } from '../src/dev/reference/families.ts';
import { copyFixture, removeProject, writeFiles } from '../tests/support/fixture.ts';
import { article, page as pageFile } from '../tests/support/pages.ts';
import { plain } from '../tests/support/pictures.ts';
import { run, startServer } from '../tests/support/scripts.ts';
import { breakIsland } from './support/network.ts';
import { hydrated, open, test } from './support/site.ts';

const expect = baseExpect.configure({ timeout: 30_000 });
const NOTES = 'content/pages/notes.mdx';
const PROBLEM = 'The content has a problem';

let project, server;

test.describe.configure({ mode: 'serial', timeout: 120_000 });
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test.use({ baseURL: ({}, use) => use(server?.url) });

test.beforeAll(async () => {
  project = copyFixture({
    [NOTES]: pageFile('Notes', '<Calout>Wrong from the start.</Calout>'),
    'content/pages/blog.mdx': pageFile('Blog', '<ArticleList />'),
    'content/articles/draft.mdx': article('Unfinished', '![A swatch](./swatch.png)', { draft: true }),
    'content/articles/swatch.png': await plain('teal').png().toBuffer(),
    'content/articles/later.mdx': article('Later', undefined, { date: '2999-01-02' }),
  });
  server = await startServer(project, 'dev');
});

test.afterAll(async () => {
  await server?.stop();
  removeProject(project);
});

const headline = (page: Page) => page.getByRole('heading', { level: 1 });

/** A save reaches only a page that is listening. */
async function watch(page: Page, address: string) {
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  await page.goto(address);
  await connected;
}

/** Saves the files, and waits until the page has reloaded by itself and listens again. */
async function save(page: Page, files) {
  const connected = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
  writeFiles(project, files);
  await connected;
}

test('content that is invalid at the start shows its problem, and the first good save recovers', async ({
  page,
}) => {
  await watch(page, '/notes');
  await expect(headline(page)).toHaveText(PROBLEM);
  expect((await page.request.get('/api/search?q=month')).status()).toBe(503);
  await save(page, { [NOTES]: pageFile('Notes', 'Mended.') });
  await expect(page.getByText('Mended.')).toBeVisible();
  await hydrated(page);
});

test("an edit shows, a bad save shows the check's own messages, and the next good save recovers", async ({
  page,
}) => {
  await watch(page, '/notes');
  await save(page, { [NOTES]: pageFile('Notes', 'Edited.') });
  await expect(page.getByText('Edited.')).toBeVisible();

  await save(page, { [NOTES]: pageFile('Notes', '[Us](/abuot) <script>') });
  await expect(headline(page)).toHaveText(PROBLEM);
  const report = (await page.locator('pre').textContent()) ?? '';
  expect(report).toContain(`${NOTES}:6:6 error`);
  expect((await run(project, 'check')).output).toContain(report);
  expect(server.output()).toContain(report);

  await save(page, { [NOTES]: pageFile('Notes', 'Good again.') });
  await expect(page.getByText('Good again.')).toBeVisible();
});

test('a new file, a new title, a new slug and a deletion all show in a listing', async ({ page }) => {
  const file = 'content/articles/fresh.mdx';
  const link = (name) => page.getByRole('main').getByRole('link', { name });
  const statusOf = async (address) => (await page.request.get(address)).status();
  await watch(page, '/blog');

  await save(page, { [file]: article('Fresh') });
  await expect(link('Fresh')).toHaveAttribute('href', '/articles/fresh');
  expect(await statusOf('/articles/fresh')).toBe(200);

  await save(page, { [file]: article('Renamed', undefined, { slug: 'moved' }) });
  await hydrated(page);
  await link('Renamed').click();
  await expect(headline(page)).toHaveText('Renamed');
  await expect(page).toHaveURL('/articles/moved');
  expect(await statusOf('/articles/fresh')).toBe(404);

  await watch(page, '/blog');
  await save(page, { [file]: null });
  await expect(link('Unfinished')).toBeVisible();
  await expect(link('Renamed')).toHaveCount(0);
  expect(await statusOf('/articles/moved')).toBe(404);
});

test('drafts and future articles show under a banner, and a replaced picture shows too', async ({
  page,
  errors,
}) => {
  await open(page, '/articles/later');
  await expect(page.getByText('This article goes public on 2 January 2999.')).toBeVisible();
  await open(page, '/articles/draft');
  await expect(page.getByText('This page shows only in the preview.')).toBeVisible();
  const swatch = page.getByRole('img', { name: 'A swatch' });
  await swatch.evaluate((image: HTMLImageElement) => image.decode());
  expect(errors).toEqual([]);
  await save(page, { 'content/articles/swatch.png': await plain('navy', 120, 80).png().toBuffer() });
  await expect(swatch).toHaveAttribute('width', '120');
});

test('the gallery draws every block with no console error, and copies its text', async ({
  page,
  context,
  errors,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/_blocks');
  const families = blockFamilies();
  await expect(page.locator('.specimen-notes > pre')).toHaveText(families.map(({ example }) => example));
  await expect(page.locator('.specimen .flow:empty')).toHaveCount(0);
  await page.getByRole('button', { name: 'Copy Steps' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    families.find(({ name }) => name === 'Steps')?.example,
  );
  expect(errors).toEqual([]);
});

test('the API answers from the content as it is now, and takes an enquiry', async ({ request }) => {
  writeFiles(project, { [NOTES]: pageFile('Notes', 'Weighbridges are read at the gate.') });
  const found = async () => (await (await request.get('/api/search?q=weighbridges')).json()).results[0]?.url;
  await expect.poll(found).toBe('/notes');
  const data = { name: 'Asha', email: 'asha@example.com', message: 'Please call me about month end.' };
  await expect(await request.post('/api/contact', { data })).toBeOK();
  expect((await run(project, 'leads', ['list'])).output).toContain('asha@example.com');
  expect((await request.get(`/@fs${join(project.root, 'data/site.db')}`)).status()).toBe(403);
});

test('the error screen shows the stack', async ({ page }) => {
  await breakIsland(page, 'ArticleBrowser');
  await open(page, '/blog');
  await expect(page.getByRole('main').getByRole('alert').locator('pre')).toContainText(
    /Out of ink\s+at .*ArticleBrowser/,
  );
});
