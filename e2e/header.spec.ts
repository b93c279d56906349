import type { Page } from '@playwright/test';
import { hold, SCRIPTS } from './support/network.ts';
import {
  expect,
  expectAccessible,
  hydrated,
  open,
  pagesIn,
  PHONE,
  site,
  test,
  usualPages,
} from './support/site.ts';

const { navigation, texts } = site.data;
const { services, industries, whoWeAre, insights, connect } = navigation;
const MENUS = [
  whoWeAre,
  services,
  ...(pagesIn('industries').length > 0 ? [industries] : []),
  insights,
  connect,
];

const header = (page: Page) => page.getByRole('banner');
const trigger = (page: Page, { label }) => header(page).getByRole('button', { name: label, exact: true });
const panel = (page: Page) => page.locator('[data-panel]');
const scrollTo = (page: Page, y: number) => page.evaluate((top) => window.scrollTo(0, top), y);

/** Beside a long name or many links, the menus need 1280 px. */
async function resize(page: Page, width: number, height: number) {
  const isCrowded = (await page.locator('[data-crowded]').count()) > 0;
  await page.setViewportSize({ width: isCrowded ? Math.max(width, 1280) : width, height });
  return page.viewportSize().width;
}

const needsIndustries = () => test.skip(!MENUS.includes(industries), 'The site has no industries.');

const scrolled = (page: Page) => page.evaluate(() => scrollY);

// A menu unrolls without moving, so Playwright takes it for settled and would tap a part that is not yet showing.
const unrolled = (menu) =>
  menu.evaluate((element) =>
    Promise.all(element.getAnimations().map(({ finished }) => finished)).then(() => {}),
  );

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2] as [number, number];
}

/** Opens a menu with a link at the foot of the window, and taps where that link is. */
async function tapOnLinkBehind(page: Page, openMenu, menu) {
  const link = page.getByRole('contentinfo').getByRole('navigation').getByRole('link').first();
  // As low as it goes while clear of the phone's bar.
  await link.evaluate((a) =>
    scrollBy(
      0,
      a.getBoundingClientRect().bottom -
        innerHeight +
        parseFloat(getComputedStyle(document.body).paddingBottom),
    ),
  );
  const [address, point] = [page.url(), await centre(link)];
  await openMenu();
  await expect(menu).toBeVisible();
  await page.touchscreen.tap(...point);
  await expect(menu).toHaveCount(0);
  expect(page.url()).toBe(address);
  await page.touchscreen.tap(...point);
  await expect(page).not.toHaveURL(address);
}

test.describe('on a desktop', () => {
  test.use({ reducedMotion: 'reduce' });
  // Any page has the header, and the home page takes the longest to open.
  test.beforeEach(({ page }) => open(page, usualPages.findLast(({ address }) => address !== '/').address));

  test('the header is transparent up to 20 px of scroll, then blurred with a border', async ({ page }) => {
    await scrollTo(page, 21);
    await expect(header(page)).toHaveCSS('backdrop-filter', /blur/);
    await expect(header(page)).not.toHaveCSS('border-bottom-color', 'rgba(0, 0, 0, 0)');
    await scrollTo(page, 20);
    await expect(header(page)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  });

  test('hovering opens one menu at a time, inside the window, and leaving closes it', async ({ page }) => {
    for (const menu of MENUS) {
      await trigger(page, menu).hover();
      await expect(trigger(page, menu)).toHaveAttribute('aria-expanded', 'true');
      await expect(panel(page)).toHaveCount(1);
      await expect(panel(page)).toBeInViewport({ ratio: 1 });
    }
    await page.mouse.move(5, 890);
    await expect(panel(page)).toHaveCount(0);
  });

  test('the wide menus have their widths, capped at the window less 32 px', async ({ page }) => {
    needsIndustries();
    for (const [window, menu, widest] of [
      [1440, services, 1320],
      [1440, industries, 1400],
      [1024, industries, 1400],
    ] as const) {
      const width = Math.min(widest, (await resize(page, window, 900)) - 32);
      await trigger(page, menu).press('Enter');
      await expect(panel(page)).toHaveCSS('width', `${width}px`);
      await expect(panel(page)).toBeInViewport({ ratio: 1 });
      await page.keyboard.press('Escape');
    }
  });

  test('a click keeps a menu open, and a second click or a click outside closes it', async ({ page }) => {
    await trigger(page, insights).click();
    await page.mouse.move(5, 890);
    await page.waitForTimeout(400);
    await expect(panel(page)).toBeVisible();
    await trigger(page, insights).click();
    await expect(panel(page)).toHaveCount(0);
    await trigger(page, insights).click();
    await page.mouse.click(5, 890);
    await expect(panel(page)).toHaveCount(0);
  });

  test('scrolling closes a menu', async ({ page }) => {
    await trigger(page, services).click();
    await expect(panel(page)).toBeVisible();
    await scrollTo(page, 60);
    await expect(panel(page)).toHaveCount(0);
  });

  test('the wheel or PageDown inside any menu scrolls the page and closes the menu', async ({ page }) => {
    for (const menu of MENUS) {
      for (const scroll of [() => page.mouse.wheel(0, 200), () => page.keyboard.press('PageDown')]) {
        await trigger(page, menu).press('ArrowDown');
        await panel(page).getByRole('link').first().hover();
        // A list with more to show scrolls first.
        await expect(async () => {
          await scroll();
          await expect(panel(page)).toHaveCount(0, { timeout: 500 });
        }).toPass({ timeout: 10_000 });
        expect(await scrolled(page)).toBeGreaterThan(0);
        await page.mouse.move(5, 890);
        await expect
          .poll(() =>
            scrollTo(page, 0)
              .then(() => page.waitForTimeout(50))
              .then(() => scrolled(page)),
          )
          .toBe(0);
      }
    }
  });

  test('a menu that has more to show scrolls by itself and stays open', async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 240 });
    await trigger(page, whoWeAre).click();
    await panel(page).hover();
    await page.mouse.wheel(0, 20);
    await expect.poll(() => panel(page).evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(await scrolled(page)).toBe(0);
  });

  test('twenty industries with a line each fit their list without a scroll bar', async ({ page }) => {
    needsIndustries();
    const summaries = pagesIn('industries').map(({ fields }) => fields.summary);
    test.skip(
      summaries.length > 20 || summaries.some((line) => !line || line.length > 32),
      'A longer list is meant to scroll.',
    );
    for (const width of [1024, 1280, 1366, 1440]) {
      await resize(page, width, 720);
      await trigger(page, industries).press('Enter');
      const list = panel(page).getByRole('list');
      expect(await list.evaluate((ul) => ul.scrollHeight - ul.clientHeight), `${width} px`).toBe(0);
      await page.keyboard.press('Escape');
    }
  });

  test('tabbing along the header and through a menu leaves a scrolled page where it is', async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 500 });
    await scrollTo(page, 600);
    await header(page).getByRole('link').first().focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(panel(page)).toBeVisible();
    const last = header(page).getByRole('link', { name: navigation.action.label });
    while (!(await last.evaluate((link) => link === document.activeElement))) {
      await page.keyboard.press('Tab');
      expect(await scrolled(page)).toBe(600);
    }
  });

  test('the keyboard opens a menu, moves through it and returns to its button on Escape', async ({
    page,
  }) => {
    await trigger(page, whoWeAre).press('Enter');
    await expect(panel(page)).toBeVisible();
    await page.keyboard.press('Tab');
    await expect(panel(page).getByRole('link').first()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(panel(page)).toHaveCount(0);
    await expect(trigger(page, whoWeAre)).toBeFocused();

    await trigger(page, services).press('ArrowDown');
    await expect(panel(page).getByRole('tab').first()).toBeFocused();
    await page.keyboard.press('End');
    await expect(panel(page).getByRole('tab').last()).toHaveAttribute('aria-selected', 'true');
  });

  test('tabbing out of a menu closes it', async ({ page }) => {
    await trigger(page, whoWeAre).press('Enter');
    await panel(page).getByRole('link').last().press('Tab');
    await expect(trigger(page, services)).toBeFocused();
    await expect(panel(page)).toHaveCount(0);
  });

  test('each service category shows its solutions and tools, and the menu reopens on the first', async ({
    page,
  }) => {
    await trigger(page, services).hover();
    for (const { name, solutions, stack } of services.categories) {
      await panel(page).getByRole('tab', { name, exact: true }).hover();
      const shown = panel(page).getByRole('tabpanel', { name, exact: true });
      await expect(shown.getByRole('link')).toContainText(solutions.map(({ title }) => title));
      await expect(shown.getByRole('definition')).toHaveText(stack.flatMap(({ tools }) => tools));
    }
    for (const { title, link } of services.engagementModels) {
      await expect(panel(page).getByRole('link', { name: title }).last()).toHaveAttribute('href', link);
    }
    await page.keyboard.press('Escape');
    await trigger(page, services).hover();
    await expect(panel(page).getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
  });

  test('the Industries menu lists every industry beside its promo card', async ({ page }) => {
    needsIndustries();
    await trigger(page, industries).hover();
    await expect(panel(page).getByRole('listitem')).toContainText(
      pagesIn('industries').map(({ fields }) => fields.title),
    );
    await expect(panel(page)).toContainText(industries.promo.title);
  });

  test('a diagonal path to a panel, or across its index, changes nothing on the way', async ({ page }) => {
    // A stopped clock, so that a busy machine cannot make the pointer seem to rest.
    await page.clock.install();
    await trigger(page, services).hover();
    const tabs = panel(page).getByRole('tab');
    await expect(tabs.first()).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);

    const [x, y] = await centre(trigger(page, connect));
    await page.mouse.move(x, y + 50, { steps: 20 });
    await page.clock.runFor(1000);
    await expect(trigger(page, services)).toHaveAttribute('aria-expanded', 'true');

    await page.mouse.move(...(await centre(tabs.first())));
    await page.mouse.move(...(await centre(panel(page).getByRole('tabpanel').getByRole('link').last())), {
      steps: 20,
    });
    await page.clock.runFor(1000);
    await expect(tabs.first()).toHaveAttribute('aria-selected', 'true');
  });

  test('following a link closes the menu', async ({ page }) => {
    await trigger(page, whoWeAre).hover();
    await panel(page).getByRole('link').first().click();
    await expect(panel(page)).toHaveCount(0);
  });

  test('a menu whose chunk is gone still leads to its page', async ({ page }) => {
    await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
    await trigger(page, services).click();
    await expect(panel(page).getByRole('link')).toHaveAttribute('href', services.link);
  });

  test('a menu whose chunk went in a publish opens after a fresh start', async ({ page }) => {
    await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }), { times: 1 });
    const reloaded = page.waitForEvent('load');
    await trigger(page, services).press('Enter');
    await reloaded;
    await expect(panel(page).getByRole('tab').first()).toBeVisible();
  });

  test('the plain links and the action are in the header', async ({ page }) => {
    for (const { label, link } of [...navigation.links, navigation.action]) {
      await expect(header(page).getByRole('link', { name: label })).toHaveAttribute('href', link);
    }
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`axe finds nothing in any open menu, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      for (const menu of MENUS) {
        await trigger(page, menu).press('Enter');
        await expect(panel(page)).toBeVisible();
        await expectAccessible(page, 'header');
      }
    });
  }
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

  test('a tap opens a menu, picks a category and closes it', async ({ page }) => {
    await open(page, '/');
    await resize(page, 1180, 820);
    await trigger(page, services).tap();
    await unrolled(panel(page));
    await panel(page).getByRole('tab').last().tap();
    await expect(panel(page).getByRole('tab').last()).toHaveAttribute('aria-selected', 'true');
    await trigger(page, services).tap();
    await expect(panel(page)).toHaveCount(0);
  });

  test('a tap beside a menu only closes it', async ({ page }) => {
    await open(page, '/');
    await resize(page, 1180, 820);
    await tapOnLinkBehind(page, () => trigger(page, whoWeAre).tap(), panel(page));
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('the menu toggles, lists the main pages and closes on a link or Escape', async ({ page }) => {
    await open(page, '/');
    const menu = header(page).getByRole('navigation');
    const openButton = page.getByRole('button', { name: texts.shell.openMenu });
    await openButton.tap();
    await expect(menu.getByRole('link')).toContainText(
      [...MENUS, ...navigation.links, navigation.action].map(({ label }) => label),
    );
    await expectAccessible(page, 'header');
    await page.getByRole('button', { name: texts.shell.closeMenu }).tap();
    await expect(menu).toHaveCount(0);

    // In one task, so before the browser has sent its toggle event.
    const states = await openButton.evaluate(async (button: HTMLElement) => {
      const details = button.closest('details');
      button.click();
      await Promise.resolve();
      const wasOpen = details.open;
      dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
      return [wasOpen, details.open];
    });
    expect(states).toEqual([true, false]);
    await expect(menu).toHaveCount(0);

    await openButton.tap();
    await unrolled(menu);
    await menu.getByRole('link').first().tap();
    await expect(page).toHaveURL(whoWeAre.link);
    await expect(menu).toHaveCount(0);
  });

  const menuOf = (page: Page) => header(page).getByRole('navigation');
  const tapMenu = (page: Page) => page.getByRole('button', { name: texts.shell.openMenu }).tap();

  test('the menu opens before the scripts arrive, and stays open when they do', async ({ page, errors }) => {
    const release = await hold(page, SCRIPTS);
    await page.goto('/', { waitUntil: 'domcontentloaded' });
    await tapMenu(page);
    await expect(menuOf(page)).toBeVisible();
    release();
    await hydrated(page);
    await expect(page.getByRole('button', { name: texts.shell.closeMenu, expanded: true })).toBeVisible();
    await expect(menuOf(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(menuOf(page)).toHaveCount(0);
    expect(errors).toEqual([]);
  });

  test('a tap beside the menu only closes it', async ({ page }) => {
    await open(page, '/');
    await tapOnLinkBehind(page, () => tapMenu(page), menuOf(page));
  });

  test('a swipe inside the menu scrolls the page and closes it', async ({ page, context }) => {
    await open(page, '/');
    await tapMenu(page);
    await unrolled(menuOf(page));
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 400 }] });
    for (let y = 380; y > 200; y -= 20)
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y }] });
    await expect(menuOf(page)).toHaveCount(0);
    expect(await scrolled(page)).toBeGreaterThan(0);
  });

  test('every control of the header and footer is at least 44 px each way', async ({ page }) => {
    await open(page, '/');
    await tapMenu(page);
    const small = await page
      .locator(':is(header, footer) :is(a, button, summary):not(p a):visible')
      .evaluateAll((controls) =>
        controls
          .filter((control: HTMLElement) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
          .map(({ outerHTML }) => outerHTML),
      );
    expect(small).toEqual([]);
  });

  test.describe('with JavaScript off', () => {
    test.use({ javaScriptEnabled: false, reducedMotion: 'reduce' });

    test('the menu opens, closes on a tap beside it, and leads to a page', async ({ page }) => {
      await page.goto('/');
      await tapMenu(page);
      await page.touchscreen.tap(200, PHONE.height - 10);
      await expect(menuOf(page)).toHaveCount(0);
      await tapMenu(page);
      await menuOf(page).getByRole('link').first().tap();
      await expect(page).toHaveURL(whoWeAre.link);
    });
  });
});
