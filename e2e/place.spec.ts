import { questionAnchor } from '../src/model/addresses.ts';
import {
  addressWith,
  expect,
  filterButton,
  followLink,
  hydrated,
  open,
  pagesIn,
  PHONE,
  site,
  test,
} from './support/site.ts';

const { texts, pricing, forms } = site.data;
const topOf = async (locator) => Math.round((await locator.boundingBox())?.y);

/** Leaves the page in each way that a visitor comes back from, with `landmark` on screen. */
async function expectKept(page, landmark, expectState) {
  await landmark.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const top = await topOf(landmark);
  const trips = [
    async () => {
      await followLink(page, forms.privacy.link);
      await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
      await page.goBack();
    },
    () => page.reload(),
    () => page.goto('/robots.txt').then(() => page.goBack()),
  ];
  for (const trip of trips) {
    await trip();
    await hydrated(page);
    await expectState();
    await expect.poll(async () => Math.abs((await topOf(landmark)) - top)).toBeLessThan(3);
  }
}

test.use({ viewport: PHONE });

test('the billing period is in the address, so the next enquiry names the right plan', async ({
  page,
  errors,
}) => {
  await open(page, `${addressWith('PricingPlans')}?utm_source=mail`);
  await filterButton(page, texts.pricing.period, texts.pricing.annual).click();
  await expect(page).toHaveURL(/\?utm_source=mail&period=annual$/);
  const link = page
    .getByRole('main')
    .getByRole('link', { name: pricing.plans[0].cta })
    .and(page.locator('li a'))
    .first();
  const annual = await link.getAttribute('href');
  expect(new URL(annual, page.url()).searchParams.get('subject')).toContain(texts.pricing.annual);
  await expectKept(page, link, () => expect(link).toHaveAttribute('href', annual));
  expect(errors).toEqual([]);
});

test('open answers and the position are as they were left', async ({ page, errors }) => {
  test.skip(site.fragments.length < 3, 'There are too few questions.');
  await open(page, addressWith('Faq'));
  const summaries = page.getByRole('main').locator('summary');
  for (const index of [0, 1, 2]) await summaries.nth(index).click();
  const opened = await page.locator('main details[open] summary').allTextContents();
  await expectKept(page, summaries.last(), () =>
    expect(page.locator('main details[open] summary')).toHaveText(opened),
  );
  expect(errors).toEqual([]);
});

test('a filtered article list and the position are as they were left', async ({ page }) => {
  const { category, title } = pagesIn('articles').at(-1).fields;
  await open(page, addressWith('ArticleList'));
  const button = filterButton(page, texts.articles.filter, texts.articles.categories[category].label);
  await button.click();
  const card = page.getByRole('main').getByRole('link', { name: title }).first();
  await expectKept(page, card, () => expect(button).toHaveAttribute('aria-pressed', 'true'));
});

test('a link to a question that the filter hides shows it, open and focused', async ({ page }) => {
  const [first] = site.fragments;
  const other = site.fragments.find(({ fields }) => fields.category !== first.fields.category);
  test.skip(!other, 'All questions are in one category.');
  await open(page, addressWith('Faq'));
  const filter = filterButton(page, texts.faq.filter, texts.faq.categories[first.fields.category].label);
  await filter.click();
  await page.reload();
  const question = page.locator(`[id="${questionAnchor(other.file)}"]`);
  await expect(question).toBeHidden();

  await followLink(page, `#${questionAnchor(other.file)}`);
  await expect(question.locator('summary')).toBeFocused();
  await expect(question.locator('summary')).toBeInViewport();
  await expect(question).toHaveAttribute('open');
  await filter.click();
  await expect(question).toBeHidden();

  await page.goto('/robots.txt');
  await open(page, `${addressWith('Faq')}?topic=${first.fields.category}#${questionAnchor(other.file)}`);
  await expect(question.locator('summary')).toBeFocused();
  await expect(question).toHaveAttribute('open');
});
