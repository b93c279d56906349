import type { Page } from '@playwright/test';
import { wordsOf } from '../src/model/forms/form.ts';
import { versionsOf } from '../src/model/languages.ts';
import { contactAddress, fillIn, MESSAGE } from './support/contact-form.ts';
import { newAddress, storedFor, toast } from './support/forms.ts';
import { expect, open, PHONE, site, test } from './support/site.ts';

const [edition = site] = site.translations;
const { language, forms, data } = edition;
const words = wordsOf(forms.contact, data.forms);

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

const kept = new Set(textsIn([data, forms]));
const english = new Set(textsIn([site.data, site.forms]).filter((text) => !kept.has(text)));

/** Of the page's texts and of the names and hints in its attributes, those that the translation has other words for. */
async function englishOn(page: Page) {
  const shown = await page.evaluate(() =>
    [...document.querySelectorAll('body :not(script, style)')].flatMap((element) => [
      element.textContent,
      ...[...element.childNodes].map((node) => node.textContent),
      ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    ]),
  );
  return [...new Set(shown.map((text) => text?.trim()))].filter((text) => english.has(text));
}

const formOn = (page: Page) => page.getByRole('form', { name: words.title });
const send = (page: Page) => page.getByRole('button', { name: words.submit, exact: true }).tap();

function field(page: Page, name: string) {
  const { label } = forms.contact.fields.find((one) => one.name === name);
  return page
    .getByRole('textbox', { name: label })
    .and(page.locator(`main [name=${name}]`))
    .first();
}

let address;
test.use({ viewport: PHONE, hasTouch: true });
test.beforeEach(() => {
  test.skip(edition === site, 'The site has one language.');
  address = versionsOf(contactAddress(), site).find((one) => one.language === language)?.address;
  test.skip(!address || language.home === '/', 'The home page or the contact page is not translated.');
});

test('a visitor goes from the home page to a sent enquiry, and meets no English label', async ({
  page,
  errors,
}) => {
  await open(page, language.home);
  expect(await englishOn(page)).toEqual([]);
  await page.locator(`a[href="${address}"]:visible`).first().tap();
  // The home page, which has the same form, stays until the next has arrived.
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', new RegExp(`${address}$`));

  await field(page, 'name').fill('आशा');
  await send(page);
  await expect(toast(page, words.missing.title)).toContainText(words.missing.text);
  await expect(formOn(page)).toContainText(words.marks.missing);
  expect(await englishOn(page)).toEqual([]);

  const email = newAddress();
  await field(page, 'email').fill(email);
  await field(page, 'message').fill(MESSAGE);
  await send(page);
  await expect(toast(page, words.sent.title)).toContainText(words.sent.text);
  expect(await englishOn(page)).toEqual([]);
  expect((await storedFor(email)).enquiries).toMatchObject([
    { name: 'आशा', message: MESSAGE, page: address, language: language.code },
  ]);
  expect(errors).toEqual([]);
});

test('a draft follows the visitor into another language', async ({ page }) => {
  await open(page, contactAddress());
  const typed = await fillIn(page);
  await open(page, address);
  for (const [name, text] of Object.entries(typed)) await expect(field(page, name)).toHaveValue(text);
});

test('an unknown address gets the 404 page in its language, and is counted as missing', async ({ page }) => {
  test.skip(!data.company.countVisits, 'The site counts no visits.');
  const path = `${language.prefix}/nothing-here`;
  const [beacon, response] = await Promise.all([page.waitForRequest('**/api/views'), open(page, path)]);
  expect(response.status()).toBe(404);
  await expect(page.locator('html')).toHaveAttribute('lang', data.company.language);
  expect(beacon.postDataJSON()).toMatchObject({ path, missing: true });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test("the server points out a mistake and gives thanks in the page's language", async ({ page }) => {
    await page.goto(address);
    await field(page, 'name').fill('आशा');
    await field(page, 'message').fill(MESSAGE);
    await send(page);
    await expect(page.getByText(words.missing.text)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', data.company.language);
    expect(await englishOn(page)).toEqual([]);

    const email = newAddress();
    await field(page, 'email').fill(email);
    await send(page);
    await expect(page.getByRole('heading')).toHaveText(words.sent.title);
    expect(await englishOn(page)).toEqual([]);
    await expect(page.getByRole('link', { name: data.forms.replies.back })).toHaveAttribute('href', address);
    expect((await storedFor(email)).enquiries).toMatchObject([{ message: MESSAGE, language: language.code }]);
  });
});
