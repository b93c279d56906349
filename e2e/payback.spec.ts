import type { Page } from '@playwright/test';
import { fill } from '../src/common/fill.ts';
import { contactAddress, field, MESSAGE } from './support/contact-form.ts';
import { hold, SCRIPTS } from './support/network.ts';
import {
  addressWith,
  expect,
  expectAccessible,
  followLink,
  hydrated,
  open,
  PHONE,
  site,
  test,
} from './support/site.ts';

const { form, faults, result, sharing } = site.data.calculator;
const FIVE_MONTHS = '?hours=100&hourCost=400&running=10000&oneOff=150000';

const calculator = (page: Page) => page.getByRole('group', { name: form.title, exact: true });
const box = (page: Page, name: string) => calculator(page).locator(`[name=${name}]`);
const total = (page: Page) => calculator(page).locator('.total');
const months = (count: number) => fill(result.months, { count });

test.use({ viewport: PHONE });

test('figures typed before hydration join those of the link, and last through a reload and Back', async ({
  page,
  errors,
}) => {
  const address = addressWith('PaybackCalculator');
  const release = await hold(page, SCRIPTS);
  await page.goto(`${address}${FIVE_MONTHS}&period=annual`, { waitUntil: 'domcontentloaded' });
  await box(page, 'oneOff').fill('2.4 lakh');
  release();
  await hydrated(page);
  await expect(total(page)).toHaveText(months(8));
  await expect(total(page)).toBeInViewport();

  const entries = await page.evaluate(() => history.length);
  await box(page, 'running').fill('lots');
  await expect(box(page, 'running')).toHaveAccessibleDescription(faults.unreadable);
  await expectAccessible(page, 'main');
  await box(page, 'running').fill('');
  await box(page, 'slowStart').check();
  await expect(calculator(page).getByRole('status').last()).toContainText(months(7.5));
  await expect(page).toHaveURL(/period=annual.*slowStart=yes/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.reload();
  await expect(total(page)).toHaveText(months(7.5));
  await followLink(page, address);
  await expect(calculator(page).getByText(form.example, { exact: true })).toBeVisible();
  await page.goBack();
  await expect(total(page)).toHaveText(months(7.5));
  expect(errors).toEqual([]);
});

test('the result goes into an enquiry once, and its link is copied without the clipboard API', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await open(page, contactAddress());
  await field(page, 'message').fill(MESSAGE);
  await followLink(page, addressWith('PaybackCalculator') + FIVE_MONTHS);
  for (const oneOff of ['60000', '90000']) {
    if (oneOff === '90000') await page.goBack();
    await box(page, 'oneOff').fill(oneOff);
    await calculator(page).getByRole('link', { name: sharing.send }).click();
    await expect(field(page, 'message')).toHaveValue(new RegExp(`oneOff=${oneOff}`));
  }
  const message = await field(page, 'message').inputValue();
  expect(message.startsWith(MESSAGE)).toBe(true);
  expect(message).toContain(months(3));
  const links = message.match(/http\S+/g);
  expect(links).toHaveLength(1);

  await open(page, links[0]);
  await expect(total(page)).toHaveText(months(3));
  await expect(total(page)).toBeInViewport();
  await calculator(page).getByRole('button', { name: sharing.copy }).click();
  await expect(calculator(page).getByText(sharing.copied)).toBeVisible();
  await box(page, 'hours').clear();
  await page.keyboard.press('ControlOrMeta+V');
  expect(links[0].slice(0, 30)).toBe((await box(page, 'hours').inputValue()).slice(0, 30));
});
