// States that the real content may never reach, on a build of the fixture site.
import { expect, type Page } from '@playwright/test';
import { loadSite } from '../src/load/load.ts';
import { copyFixture, removeProject } from '../tests/support/fixture.ts';
import { article, mdx, page as pageFile } from '../tests/support/pages.ts';
import { phonePhoto } from '../tests/support/pictures.ts';
import { build, startServer } from '../tests/support/scripts.ts';
import { LATER_DATA } from './support/network.ts';
import { followLink, hydrated, open, test } from './support/site.ts';

const AWKWARD = 'मराठी & "quotes", it\'s ₹5 </script><b>';
/** Newest first, and all newer than the fixture's own article. Every second one is about AI. */
const notes = Array.from({ length: 24 }, (_, index) => ({
  title: `Note ${String(index + 1).padStart(2, '0')}`,
  date: `2024-05-${30 - index}`.replace(/-(\d)$/, '-0$1'),
  category: index % 2 === 0 ? 'ai' : 'insights',
}));
const titles = notes.map(({ title }) => title);
const PROSE = {
  page: 'Ledgers close on Friday.',
  step: 'We count the bins first.',
  answer: 'Each covers one godown.',
};
const NESTED = `${PROSE.page}

<Process>
  <Step title="Count">
    ${PROSE.step}
  </Step>
  <Step title="Ask">
    <ContactForm />
  </Step>
</Process>

<Faq />`;

let project, server, texts;

test.describe.configure({ mode: 'default' });
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test.use({ baseURL: ({}, use) => use(server?.url) });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  project = copyFixture({
    ...Object.fromEntries(
      notes.map(({ title, ...fields }, index) => [
        `content/articles/note-${index + 1}.mdx`,
        article(title, undefined, fields),
      ]),
    ),
    'content/articles/awkward.mdx': article(AWKWARD, '![The stores](./stores.jpg)'),
    'content/articles/stores.jpg': await phonePhoto(),
    'content/industries/sugar.mdx': pageFile('Sugar mills'),
    'content/pages/blog.mdx': pageFile('Blog', '<ArticleList />'),
    'content/pages/faq.mdx': pageFile('Questions', '<Faq />'),
    'content/faq/plans.mdx': mdx(
      { question: 'Which plans are there?', category: 'pricing' },
      `${PROSE.answer}\n\n<PricingPlans />`,
    ),
    'content/pages/nested.mdx': pageFile('Nested', NESTED),
    'content/pages/placed.mdx': pageFile(
      'Placed',
      '<Header />\n\nBetween them.\n\n<ChatWidget />\n\n<Footer />',
    ),
  });
  await build(project);
  server = await startServer(project, 'serve');
  texts = (await loadSite(project)).site.data.texts;
});

test.afterAll(async () => {
  await server?.stop();
  removeProject(project);
});

const listed = (page: Page) => page.getByRole('main').getByRole('listitem').getByRole('heading');
const button = (page: Page, name: string) =>
  page.getByRole('main').getByRole('button', { name, exact: true });

/** Gives a function that tells whether any matching response so far has held a text. */
function watchFetches(page: Page, urls: RegExp) {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => urls.test(response.url()) && bodies.push(response.text()));
  return async (text: string) => (await Promise.all(bodies)).some((body) => body.includes(text));
}

test('a long list has pages, and the later ones are fetched only when asked for', async ({
  page,
  errors,
}) => {
  const hasFetched = watchFetches(page, /\.js(on)?$|\/blog$/);
  await open(page, '/blog');
  await expect(listed(page)).toHaveText(titles.slice(0, 9));
  await expect(button(page, texts.articles.previous)).toBeDisabled();
  expect([await hasFetched('Note 09'), await hasFetched('Note 10')]).toEqual([true, false]);

  await button(page, texts.articles.next).click();
  await expect(listed(page)).toHaveText(titles.slice(9, 18));
  await expect(page).toHaveURL('/blog?page=2');
  await expect(page.getByRole('heading', { name: texts.articles.allTitle })).toBeFocused();
  await button(page, texts.articles.next).click();
  await expect(listed(page)).toHaveText([...titles.slice(18), 'Closing the month in two days', AWKWARD]);
  await expect(page.getByText('Page 3 of 3')).toBeVisible();
  await expect(button(page, texts.articles.next)).toBeDisabled();
  expect(errors).toEqual([]);
});

test('a filter covers every page, starts again at the first, and is restored from the address', async ({
  page,
  errors,
}) => {
  const aboutAi = notes.filter(({ category }) => category === 'ai').map(({ title }) => title);
  await open(page, '/blog?page=3');
  await button(page, texts.articles.categories.ai.label).click();
  await expect(page).toHaveURL('/blog?category=ai');
  await expect(listed(page)).toHaveText(aboutAi.slice(0, 9));

  await page.getByPlaceholder(texts.articles.search).fill('note 2');
  await expect(page).toHaveURL('/blog?category=ai&q=note+2');
  await page.reload();
  await expect(page.getByPlaceholder(texts.articles.search)).toHaveValue('note 2');
  await expect(listed(page)).toHaveText(['Note 21', 'Note 23']);

  await open(page, '/blog?category=ai&page=99');
  await expect(listed(page)).toHaveText(aboutAi.slice(9));
  expect(errors).toEqual([]);
});

test('when the full list cannot be fetched, the newest articles stay and the page says so', async ({
  page,
}) => {
  await open(page, '/blog');
  await page.route(LATER_DATA, (route) => route.abort());
  await button(page, texts.articles.next).click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(texts.articles.loadFailed);
  await expect(listed(page)).toHaveText(titles.slice(0, 9));
});

test('a category with no question shows the empty state', async ({ page }) => {
  const [question, empty] = [page.getByText('How much does it cost?'), page.getByText(texts.faq.emptyTitle)];
  await open(page, '/faq');
  await button(page, texts.faq.categories.security.label).click();
  await expect(empty).toBeVisible();
  await expect(question).toBeHidden();
  await button(page, texts.faq.categories.pricing.label).click();
  await expect(question).toBeVisible();
  await expect(empty).toBeHidden();
});

const WAYS_IN = {
  'on a first load': (page: Page) => open(page, '/nested'),
  'after a link': async (page: Page) => {
    await open(page, '/about');
    await followLink(page, '/nested');
  },
};

for (const [way, arrive] of Object.entries(WAYS_IN)) {
  test(`blocks inside an answer and a step work ${way}`, async ({ page, errors }) => {
    await arrive(page);
    const answer = page.locator('details', { hasText: PROSE.answer });
    await answer.locator('summary').click();
    const monthly = await answer.locator('.total').first().innerText();
    await button(page, texts.pricing.annual).click();
    await expect(answer.locator('.total').first()).not.toHaveText(monthly);

    const panel = page.getByRole('tabpanel');
    await expect(panel.getByText(PROSE.step)).toBeVisible();
    await page.getByRole('tab', { name: 'Ask' }).click();
    await expect(panel.getByText(PROSE.step)).toBeHidden();
    await panel.locator('button[type=submit]').click();
    await expect(panel.locator('[aria-invalid=true]')).toHaveCount(3);
    expect(errors).toEqual([]);
  });
}

test("a page's prose is in no script or data of its first load", async ({ page }) => {
  const hasFetched = watchFetches(page, /\.js(on)?$/);
  await open(page, '/nested');
  await page.waitForLoadState('networkidle');
  const inPage = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('script, [data-props]')]
      .map((part) => part.dataset.props ?? part.textContent)
      .join(),
  );
  expect([await hasFetched('tabpanel'), inPage.includes('Which plans')]).toEqual([true, true]);
  for (const words of Object.values(PROSE)) {
    await expect(page.getByRole('main')).toContainText(words);
    expect([await hasFetched(words), inPage.includes(words)], words).toEqual([false, false]);
  }
});

test('a new industry is in the menu', async ({ page }) => {
  const { label } = (await loadSite(project)).site.data.navigation.industries;
  await open(page, '/');
  const header = page.getByRole('banner');
  // The fixture's menus all have the same placeholder label, and Industries is the third.
  await header.getByRole('button', { name: label, exact: true }).nth(2).click();
  await header.getByRole('link', { name: 'Sugar mills' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sugar mills');
});

test('a page that places the header, footer and chat gets no second one', async ({ page, errors }) => {
  const counts = () => Promise.all(['header', 'footer', 'button'].map((tag) => page.locator(tag).count()));
  await open(page, '/contact');
  const usual = await counts();
  await open(page, '/placed');
  await expect(page.getByText('Between them.')).toBeVisible();
  await expect(page.getByRole('banner')).toHaveCount(1);
  await expect(page.getByRole('contentinfo')).toHaveCount(1);
  expect(await counts()).toEqual(usual);
  expect(errors).toEqual([]);
});

test('a title with Marathi, signs and a closing tag is intact, loaded directly or by a link', async ({
  page,
  errors,
}) => {
  async function expectIntact() {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(AWKWARD);
    await expect.poll(() => page.title()).toContain(AWKWARD);
  }
  await open(page, '/articles/awkward');
  await expectIntact();
  await page.goto(`/blog?q=${encodeURIComponent('मराठी &')}`);
  await hydrated(page);
  await page.getByRole('link', { name: AWKWARD }).click();
  await expectIntact();
  const { results } = await (await page.request.get('/api/search', { params: { q: 'मराठी' } })).json();
  expect(results[0].title).toContain(AWKWARD);
  expect(errors).toEqual([]);
});

test('a phone gets a small, upright AVIF of a photo', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '/articles/awkward');
  const photo = page.getByRole('img', { name: 'The stores' });
  await photo.scrollIntoViewIfNeeded();
  await expect
    .poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth && image.currentSrc))
    .toMatch(/-480\.avif$/);
  const { width, height } = await photo.boundingBox();
  expect(width).toBeLessThan(390);
  expect(height / width).toBeCloseTo(1.5, 1);
});
