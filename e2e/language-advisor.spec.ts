import { hasPrefix } from '../src/common/languages.ts';
import { ownListed } from '../src/model/languages.ts';
import { expect, open, site, test } from './support/site.ts';

const [edition = site] = site.translations;
const { language, data } = edition;
const { chat, search, replies } = data.advisor;
const product = ownListed(edition).find(({ collection }) => collection === 'products');

test('on a translated page, the chat, the search and the 404 page lead to translated pages', async ({
  page,
}) => {
  test.skip(edition === site, 'The site has one language.');
  test.skip(
    !product || !hasPrefix(language.prefix, language.home),
    'The home page or a product is not translated.',
  );
  const link = `a[href^="${product.address}"]`;

  // Asked in the site's own language, only the page can say in which to answer.
  const original = site.pages[edition.pages.indexOf(product)];
  await open(page, language.home);
  await page.getByRole('button', { name: chat.open }).click();
  const panel = page.getByRole('dialog', { name: chat.title });
  await panel.getByPlaceholder(chat.placeholder).fill(original.fields.title);
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('list', { name: replies.sources }).locator(link)).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: search.open }).click();
  await page.getByRole('combobox', { name: search.open }).fill(product.fields.title);
  await expect(page.getByRole('option').first()).toHaveAttribute('href', product.address);

  await page.goto(product.address.slice(0, -1));
  await expect(page.getByRole('navigation', { name: search.nearest }).locator(link)).toBeVisible();
});
