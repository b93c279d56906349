import { fill } from '../src/ui/fill.ts';
import { breakScripts, holdRequests } from './support/network.ts';
import { addressWith, expect, expectAccessible, open, pagesIn, site, test } from './support/site.ts';

const texts = site.data.advisor.search;
const [product] = pagesIn('products');

const partsOf = (page) => ({
  button: page.getByRole('button', { name: texts.open }),
  dialog: page.getByRole('dialog', { name: texts.open }),
  box: page.getByRole('combobox', { name: texts.open }),
  status: page.getByRole('dialog').getByRole('status'),
  options: page.getByRole('dialog').getByRole('option'),
});

async function search(page, text: string) {
  await open(page, product.address);
  const parts = partsOf(page);
  await parts.button.click();
  await parts.box.fill(text);
  return parts;
}

test('Ctrl+K opens it, the arrows choose and Enter follows', async ({ page, errors }) => {
  await open(page, '/');
  const { dialog, box, options, status } = partsOf(page);
  await page.keyboard.press('Control+k');
  await expect(box).toBeFocused();
  await expect(options).toHaveCount(texts.start.length);
  const replied = page.waitForResponse('**/api/search*');
  await box.fill(product.fields.title);
  const { results } = await (await replied).json();
  await expect(status).toHaveText(fill(texts.count, { count: results.length }));
  await expect(options.first()).toHaveAttribute('href', product.address);
  await expectAccessible(page);
  await box.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expect(options.last()).toBeInViewport();
  await box.press('ArrowDown');
  await box.press('Enter');
  await expect(page).toHaveURL(product.address);
  await expect(dialog).toBeHidden();
  await expect(page.locator('h1')).toBeFocused();
  expect(errors).toEqual([]);
});

test('Escape, the shortcut, the close button and a click outside each close it and give the focus back', async ({
  page,
}) => {
  await open(page, product.address);
  const { button, dialog, box } = partsOf(page);
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('Meta+k'),
    () => page.getByRole('button', { name: texts.close }).click(),
    () => page.mouse.click(5, 800),
  ]) {
    await button.click();
    await expect(box).toBeFocused();
    await close();
    await expect(dialog).toBeHidden();
    await expect(button).toBeFocused();
  }
});

test('a result from the FAQ opens its question', async ({ page }) => {
  addressWith('Faq');
  const { question } = site.questions.at(-1).fields;
  const { options } = await search(page, question);
  await options.filter({ hasText: question }).first().click();
  await expect(page.locator('details[open]', { hasText: question })).toBeInViewport();
});

test('says when nothing matches', async ({ page }) => {
  const { status } = await search(page, '<zzqx>');
  await expect(status).toHaveText(fill(texts.nothing, { query: '<zzqx>' }));
});

test('says when the API cannot be reached, and tries again on request', async ({ page }) => {
  await page.route('**/api/search*', (route) => route.abort(), { times: 1 });
  const { status, options } = await search(page, product.fields.title);
  await expect(status).toHaveText(texts.failed);
  await expectAccessible(page);
  await page.getByRole('button', { name: texts.retry }).click();
  await expect(options.first()).toHaveAttribute('href', product.address);
});

test('keeps what is typed while the dialog is still loading', async ({ page }) => {
  await open(page, product.address);
  const release = await holdRequests(page, '**/*.js');
  const { button, box } = partsOf(page);
  await button.click();
  await page.keyboard.type('two wo');
  release();
  await expect(box).toBeFocused();
  await page.keyboard.type('rds');
  await expect(box).toHaveValue('two words');
});

test('says so when the dialog cannot be fetched', async ({ page }) => {
  await open(page, product.address);
  await breakScripts(page);
  await partsOf(page).button.click();
  await expect(page.getByText(texts.loadFailed)).toBeVisible();
});

test('the 404 page suggests the page that was meant, even with the API down', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  await open(page, `/old${product.address}x.html`);
  const suggestions = page.getByRole('navigation', { name: texts.nearest });
  await expect(suggestions.getByRole('link').first()).toHaveAttribute('href', product.address);
  await expectAccessible(page);
});

test('the 404 page adds what the search finds, or else the usual places to start', async ({ page }) => {
  await open(page, '/zzqx');
  await expect(page.getByRole('navigation', { name: texts.startTitle }).getByRole('link')).toHaveCount(
    texts.start.length,
  );
  await page.route('**/api/search*', (route) =>
    route.fulfill({ json: { results: [{ title: 'Found', url: '/found#top' }] } }),
  );
  await open(page, '/zzqx');
  await expect(page.getByRole('navigation', { name: texts.nearest })).toContainText('Found');
});
