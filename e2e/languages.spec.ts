import type { Page } from '@playwright/test';
import { scriptOf } from '../src/common/languages.ts';
import { isOwnPage, ownPages, versionsOf } from '../src/model/languages.ts';
import { expect, expectAccessible, followLink, hydrated, open, PHONE, site, test } from './support/site.ts';

const edition = site.translations.find((one) => ownPages(one).length > 0);
const [own, other] = [site.language, edition?.language];
const withMenus = site.pages.filter(({ fields }) => fields.shell === 'full').map(({ address }) => address);
const translated = withMenus.findLast((address) => other?.translated.includes(address));
const untranslated = withMenus.find((address) => !other?.translated.includes(address));
const inOther = (address) => versionsOf(address, site).find(({ language }) => language === other).address;

test.skip(!translated, 'No page with menus is translated.');
test.use({ reducedMotion: 'reduce' });

const button = (page: Page) => page.locator('[data-languages] summary');
const row = (page: Page, { code }) => page.locator(`[data-languages] li[lang=${code}]`);
const choice = (page: Page, language) => row(page, language).getByRole('link');

async function expectAt(page: Page, address: string, { data }) {
  await expect(page).toHaveURL(address);
  await expect(page.locator('html')).toHaveAttribute('lang', data.company.language);
}

test('the menu leads to the same page and place, by keyboard, and Back returns', async ({ page, errors }) => {
  const place = '?period=annual#main';
  await open(page, translated + place);
  await button(page).press('Enter');
  await expect(choice(page, own)).toHaveAttribute('aria-current', 'true');
  await expect(choice(page, other)).toHaveAccessibleName(other.name);
  await expect(choice(page, other)).toHaveAttribute('hreflang', other.code);
  await expectAccessible(page, 'header');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(row(page, own)).toBeHidden();
  await expect(button(page)).toBeFocused();

  await page.keyboard.press('Enter');
  await choice(page, other).press('Enter');
  await expectAt(page, inOther(translated) + place, edition);
  await expect(page.locator('meta[property="og:locale"]')).toHaveAttribute(
    'content',
    new RegExp(`^${other.code}_[A-Z]{2}$`),
  );
  await expect(page.locator('link[type="application/rss+xml"]')).toHaveAttribute(
    'href',
    `${other.prefix}/rss.xml`,
  );
  await expect(page.locator('[data-masthead]')).toHaveAttribute('href', other.home);
  await page.goBack();
  await expectAt(page, translated + place, site);
  expect(errors).toEqual([]);
});

test('the menu follows navigation and Back, and says when a page is not translated', async ({ page }) => {
  test.skip(!untranslated || other.home === own.home, 'Every page is translated, or the home page is not.');
  await open(page, translated);
  await followLink(page, `${untranslated}?from=here`);
  await expect(row(page, other)).toContainText(other.words.untranslated);
  await button(page).click();
  await expect(choice(page, other)).toHaveText(other.words.home);
  await expect(choice(page, other)).toHaveAttribute('href', other.home);
  await expectAccessible(page, 'header');

  await page.goBack();
  await expect(row(page, other)).toHaveText(other.name);
  await button(page).click();
  await expect(choice(page, other)).toHaveAttribute('href', inOther(translated));
  await page.mouse.click(5, 500);
  await expect(row(page, other)).toBeHidden();
});

test('a link with no language of its own still ends in a page that declares the right one', async ({
  page,
}) => {
  await open(page, inOther(translated));
  await followLink(page, translated);
  await expectAt(page, translated, site);
  await hydrated(page);
  await page.goBack();
  await expectAt(page, inOther(translated), edition);
});

test('the menu works without scripts at 320 px, and leads home from a 404 page', async ({
  browser,
  baseURL,
}) => {
  const viewport = { width: 320, height: 640 };
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL, viewport, locale: other.code });
  await page.goto(translated);
  await expectAt(page, translated, site);
  await button(page).click();
  await expect(row(page, other)).toBeInViewport({ ratio: 1 });
  await choice(page, other).click();
  await expectAt(page, inOther(translated), edition);

  await page.goto(`${other.prefix}/no-such-page`);
  const home = page.getByRole('main').getByRole('link', { name: edition.data.texts.notFound.home });
  await expect(home.first()).toHaveAttribute('href', other.home);
  await button(page).click();
  await choice(page, own).click();
  await expectAt(page, own.home, site);
});

test("the header's controls stay apart at every width, and a phone's menu has the theme switch", async ({
  page,
}) => {
  for (const address of [translated, inOther(translated)]) {
    await open(page, address);
    for (const width of [1440, 1360, 1280, 1024, 768, 640, 448, 390, 368, 320]) {
      await page.setViewportSize({ width, height: 800 });
      const edges = await page
        .locator('header > div > :visible')
        .evaluateAll((parts) =>
          parts.map((part) => part.getBoundingClientRect()).flatMap((box) => [box.left, box.right]),
        );
      expect([...edges, width], `${address} at ${width} px`).toEqual(
        [...edges, width].toSorted((a, b) => a - b),
      );
      await expect(button(page)).toBeInViewport({ ratio: 1 });
    }
  }
  const { openMenu, darkTheme } = edition.data.texts.shell;
  await page.getByRole('button', { name: openMenu }).click();
  await page.getByRole('button', { name: darkTheme }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('only a page in Devanagari fetches that font, and it preloads all that it fetches', async ({ page }) => {
  test.skip(scriptOf(own.code) === 'deva' || scriptOf(other.code) !== 'deva', 'It needs both scripts.');
  async function fontsAt(address: string) {
    await open(page, address);
    await button(page).click();
    return page.evaluate(async () => {
      await document.fonts.ready;
      const fonts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.includes('devanagari'));
      return fonts.map(({ initiatorType }) => initiatorType);
    });
  }
  expect(await fontsAt(translated)).toEqual([]);
  expect(await fontsAt(inOther(translated))).toEqual(['link', 'link']);
});

/** Each link within the site, with what marks it. */
const linksOn = (page: Page) =>
  page.locator('a[href^="/"]:not([data-languages] a, [data-masthead])').evaluateAll((links) =>
    links.map((link) => {
      const mark = link.querySelector('[data-mark]');
      const seen = mark && getComputedStyle(mark, '::after').content.split('"')[1];
      return { path: link.pathname, marks: [link.hreflang, seen, mark?.textContent].filter(Boolean) };
    }),
  );

/** Words of the script that are tracked, slanted, set too close for their marks, or cut off by a box. */
const badlySet = (page: Page) =>
  page.evaluate(() => {
    const found: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode as Text;
      if (!/\p{Script=Devanagari}/u.test(data) || !element.checkVisibility()) continue;
      if (element.closest('[class*=sr-only], [data-masthead]')) continue;
      const { letterSpacing, fontStyle, lineHeight, fontSize } = getComputedStyle(element);
      if (letterSpacing !== 'normal' || fontStyle !== 'normal') found.push(`Tracked or slanted: ${data}`);
      if (parseFloat(lineHeight) < 1.19 * parseFloat(fontSize)) found.push(`Too close: ${data}`);
      const range = new Range();
      range.selectNode(texts.currentNode);
      const words = range.getBoundingClientRect();
      for (let box = element; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (overflowX === 'auto') break;
        const { top, right, bottom, left } = box.getBoundingClientRect();
        const isCutAcross = overflowX !== 'visible' && (words.left < left - 1 || words.right > right + 1);
        if (isCutAcross || (overflowY !== 'visible' && (words.top < top || words.bottom > bottom)))
          found.push(`Cut off: ${data}`);
      }
    }
    return found;
  });

for (const one of site.translations) {
  const { name, words } = one.language;
  const marks = [own.code, words.mark, ` (${words.markName})`];
  const elsewhere = new Set(one.pages.filter((page) => !isOwnPage(page, one)).map(({ address }) => address));

  async function expectMarked(page: Page) {
    for (const { path, marks: found } of await linksOn(page)) {
      if (elsewhere.has(path)) expect(found, `${path} on ${page.url()}`).toEqual(marks);
      if (isOwnPage({ address: path }, one)) expect(found, `${path} on ${page.url()}`).toEqual([]);
    }
  }

  test(`${name} pages mark each link to an untranslated page, and cut off no word`, async ({ page }) => {
    test.slow();
    for (const { address } of ownPages(one)) {
      await page.setViewportSize(PHONE);
      await open(page, address);
      await expectMarked(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(PHONE.width);
      expect(await badlySet(page), address).toEqual([]);
      await page.setViewportSize({ width: 1440, height: 900 });
      expect(await badlySet(page), address).toEqual([]);
    }
    for (const menu of await page.locator('header nav button[aria-expanded]:visible').all()) {
      await menu.press('Enter');
      await page.locator('[data-panel] a').first().waitFor();
      await expectMarked(page);
    }
  });
}
