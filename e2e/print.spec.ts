import { addressWith, expect, open, pagesIn, test } from './support/site.ts';

const answers = (page) => page.locator('main details > :not(summary)');

test('printing unfolds every answer, and folds them again afterwards', async ({ page }) => {
  await open(page, addressWith('Faq'));
  const folded = page.locator('main details:not([open])');
  const before = await folded.count();
  await page.evaluate(() =>
    addEventListener('beforeprint', () => {
      document.body.dataset.folded = String(document.querySelectorAll('main details:not([open])').length);
    }),
  );
  await page.pdf();
  await expect(page.locator('body')).toHaveAttribute('data-folded', '0');
  await expect(folded).toHaveCount(before);
});

test('with JavaScript off, a printed FAQ still has its answers', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto(addressWith('Faq'));
  await page.emulateMedia({ media: 'print' });
  expect(
    await answers(page)
      .last()
      .evaluate((answer) => answer.checkVisibility()),
  ).toBe(true);
});

test('a printed page does not start with what is left of its trail', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  for (const { address } of ['products', 'articles'].flatMap((name) => pagesIn(name).slice(0, 1))) {
    await page.goto(address);
    expect(await page.locator('body').innerText()).toMatch(/^\s*[\p{L}\p{N}]/u);
  }
});
