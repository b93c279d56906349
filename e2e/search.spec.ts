import { fill } from '../src/common/fill.ts';
import { breakScripts, hold, SCRIPTS } from './support/network.ts';
import { addressWith, expect, expectAccessible, open, pagesIn, PHONE, site, test } from './support/site.ts';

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
  const { question } = site.fragments.at(-1).fields;
  const { options } = await search(page, question);
  await options.filter({ hasText: question }).first().click();
  await expect(page.locator('details[open]', { hasText: question })).toBeInViewport();
});

test('says when nothing matches, and Enter then follows only a link that was chosen', async ({ page }) => {
  const { status, box } = await search(page, '<zzqx>');
  await box.press('Enter');
  await expect(status).toHaveText(fill(texts.nothing, { query: '<zzqx>' }));
  await box.press('Enter');
  await box.press('ArrowDown');
  await expect(page).toHaveURL(product.address);
  await box.press('Enter');
  await expect(page).toHaveURL(texts.start[0].link);
});

test('Enter before the dialog or its results have come opens the first result', async ({ page }) => {
  await open(page, '/');
  const release = await hold(page, SCRIPTS);
  const { button, box } = partsOf(page);
  await button.click();
  await page.keyboard.type(`${product.fields.title}x`);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  release();
  await expect(page).toHaveURL(product.address);

  const other = pagesIn('products').at(-1);
  await button.click();
  await box.fill(other.fields.title);
  await box.press('Enter');
  await expect(page).toHaveURL(other.address);
});

test('typing three keys a second asks far less often than once a key', async ({ page }) => {
  await page.clock.install();
  const { box } = await search(page, '');
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('/api/search') && asked.push(request.url()));
  for (const key of 'invoices and stock') {
    await box.press(key);
    await page.clock.runFor(333);
  }
  await page.clock.runFor(1000);
  await expect.poll(() => asked.at(-1)).toContain('stock');
  expect(asked.length).toBeLessThanOrEqual(11);
});

test('says to wait when the limit is met', async ({ page }) => {
  await page.route('**/api/search*', (route) => route.fulfill({ status: 429, body: 'Slow down' }));
  await expect((await search(page, 'stock')).status).toHaveText(texts.tooMany);
});

test('dragging a selection out of the dialog leaves it open, and the page behind stays still', async ({
  page,
}) => {
  const { box, dialog } = await search(page, 'stock');
  await box.hover();
  await page.mouse.down();
  await page.mouse.move(5, 800, { steps: 3 });
  await page.mouse.up();
  await page.mouse.wheel(0, 400);
  await page.getByRole('button', { name: texts.close }).press('PageDown');
  await page.waitForTimeout(300);
  await expect(dialog).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(async () => {
    await page.mouse.wheel(0, 400);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }).toPass({ timeout: 10_000 });
});

test('Back closes the dialog and leaves the page as it was, and Forward opens it again', async ({ page }) => {
  await open(page, product.address);
  await page.evaluate(() => scrollTo(0, 500));
  const { button, dialog } = partsOf(page);
  await button.click();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(product.address);
  await expect(button).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(500);
  await page.goForward();
  await expect(dialog).toBeVisible();
});

test('however it ends, a search leaves no step in the history that does nothing', async ({ page }) => {
  const { button, dialog, box, options } = partsOf(page);
  const entries = () => page.evaluate(() => window.navigation.currentEntry.index);
  await open(page, product.address);
  const start = await entries();
  const other = pagesIn('products').at(-1);
  const choose =
    ({ fields, address }) =>
    async () => {
      await box.fill(fields.title);
      await options
        .and(page.locator(`[href="${address}"]`))
        .first()
        .click();
    };
  const escape = () => page.keyboard.press('Escape');
  for (const [end, added] of [
    [escape, 0],
    [
      () =>
        page
          .reload()
          .then(() => box.waitFor())
          .then(escape),
      0,
    ],
    [choose(product), 0],
    [choose(other), 1],
  ] as const) {
    await button.click();
    await expect(box).toBeFocused();
    await end();
    await expect(dialog).toBeHidden();
    await expect.poll(entries).toBe(start + added);
  }
  await page.goBack();
  await expect(page).toHaveURL(product.address);
  await expect(dialog).toBeHidden();
});

for (const viewport of [{ width: 1440, height: 900 }, PHONE]) {
  test(`a result from a step of a process shows that step, at ${viewport.width} px`, async ({ page }) => {
    const address = addressWith('Process');
    const { text, steps } = site.pages
      .find((each) => each.address === address)
      .sections.find((each) => each.steps);
    const line = text.split('\n')[steps.at(-1)[0]];
    await page.setViewportSize(viewport);
    const { options } = await search(page, line.slice(0, 120));
    await page.evaluate(() => scrollTo(0, 900));
    await options
      .and(page.locator(`[href^="${address}#"]`))
      .first()
      .click();
    const step = page.locator('[role=tabpanel], li[id]').filter({ visible: true, hasText: line.slice(-30) });
    await expect(step).toBeInViewport();
    await page.reload();
    await expect(step).toBeInViewport();
  });
}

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
  const release = await hold(page, SCRIPTS);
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

test('a dialog whose chunk went in a publish opens after a fresh start', async ({ page }) => {
  await open(page, product.address);
  await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }), { times: 1 });
  const { button, box } = partsOf(page);
  await button.click();
  await expect(box).toBeFocused();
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
