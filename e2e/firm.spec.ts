// Campaigns, tags, currencies and a long name, on a build of the fixture site as a real firm would set it up.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSite } from '../src/load/load.ts';
import { openDatabase } from '../src/server/store/database.ts';
import { listEnquiries } from '../tests/server/support/records.ts';
import { CHECKLIST, FIRM, firmFiles, LOGOS } from '../tests/support/firm.ts';
import { copyFixture, removeProject, writeFiles } from '../tests/support/fixture.ts';
import { build, startServer } from '../tests/support/scripts.ts';
import { expect, expectAccessible, followLink, hydrated, open, PHONE, test as base } from './support/site.ts';

let project, server, data;

/** No request leaves the machine: `outside` lists those that tried. Google's script is a stand-in that sets a cookie. */
const test = base.extend<{ outside: string[] }>({
  outside: [
    async ({ context }, use) => {
      const outside: string[] = [];
      await context.route(
        ({ hostname }) => hostname !== '127.0.0.1',
        (route) => {
          outside.push(route.request().url());
          return route.fulfill({ contentType: 'text/javascript', body: 'document.cookie = "_ga=1; path=/"' });
        },
      );
      await use(outside);
    },
    { auto: true },
  ],
});

test.describe.configure({ mode: 'default' });
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test.use({ baseURL: ({}, use) => use(server?.url) });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  project = copyFixture(firmFiles());
  await build(project);
  server = await startServer(project, 'serve');
  ({ data } = (await loadSite(project)).site);
});

test.afterAll(async () => {
  await server?.stop();
  removeProject(project);
});

async function storedAs(name) {
  const database = await openDatabase(`file:${join(project.root, 'data/site.db')}`);
  const enquiries = await listEnquiries(database);
  database.close();
  return enquiries.filter((enquiry) => enquiry.name === name);
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function fillOffer(page, name, mobile = '98765 43210') {
  await page.getByRole('textbox', { name: /^Name/ }).fill(name);
  await page.getByRole('textbox', { name: /^Mobile/ }).fill(mobile);
  await page.getByRole('combobox', { name: /^Budget/ }).selectOption('More');
  for (const box of [/^Stock/, /^GST/, /^Call me/]) await page.getByRole('checkbox', { name: box }).check();
}

const ANSWERS = [{ value: 'More' }, { value: 'Stock, GST' }, { value: 'Yes' }];

test('an advertisement leads to an enquiry that names its campaign, a thank-you page and the file', async ({
  page,
  context,
  errors,
  outside,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/about?utm_campaign=diwali&gclid=Cj0K', { referer: 'https://www.google.com/' });
  await hydrated(page);
  await button(page, data.texts.consent.decline).click();
  await followLink(page, '/offer');
  await fillOffer(page, 'Asha');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await hydrated(page);
  await page.reload();
  await hydrated(page);
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await button(page, 'Send it to me').click();
  const download = await downloading;
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'checklist.pdf',
    CHECKLIST,
  ]);
  await expect(page).toHaveURL('/thank-you');
  await expect(page.getByRole('link', { name: data.forms.download.button })).toBeVisible();
  expect(await storedAs('Asha')).toMatchObject([
    {
      phone: '+919876543210',
      answers: ANSWERS,
      page: '/offer',
      landingPage: '/about',
      referrer: 'https://www.google.com/',
      utmCampaign: 'diwali',
      clickId: 'Cj0K',
    },
  ]);
  expect([errors, outside, await context.cookies()]).toEqual([[], [], []]);

  const stranger = await context.newPage();
  await open(stranger, '/thank-you');
  await expect(stranger.getByRole('link', { name: data.forms.download.button })).toHaveCount(0);
});

test('a number that the server refuses is marked, and nothing typed is lost', async ({ page }) => {
  await open(page, '/offer');
  await button(page, data.texts.consent.decline).click();
  await fillOffer(page, 'Ravi', '98765 4321');
  await button(page, 'Send it to me').click();
  const mobile = page.getByRole('textbox', { name: /^Mobile/ });
  await expect(mobile).toHaveAttribute('aria-invalid', 'true');
  await expect(mobile).toBeFocused();
  await mobile.fill('98765 43210');
  await expect(mobile).toHaveAttribute('aria-invalid', 'false');
  await mobile.press('Enter');
  await expect.poll(() => storedAs('Ravi')).toMatchObject([{ answers: ANSWERS }]);
});

test('tags load only after consent, count an enquiry, and stop when it is withdrawn', async ({
  page,
  context,
  errors,
  outside,
}) => {
  const { accept, decline, settings } = data.texts.consent;
  await open(page, '/contact');
  await expect(button(page, accept)).toBeVisible();
  await expectAccessible(page);
  expect(outside).toEqual([]);
  await button(page, accept).click();
  await expect.poll(() => context.cookies()).toMatchObject([{ name: '_ga' }]);
  expect(outside).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-TEST1234']);

  for (const [name, text] of Object.entries({ name: 'Meera', email: 'meera@example.com', message: 'Hello' }))
    await page.locator(`main [name=${name}]`).fill(text);
  await button(page, data.forms.contact.submit).click();
  const commands = () => page.evaluate(() => window.dataLayer.map((command) => [...command]));
  await expect
    .poll(async () => (await commands()).filter(([kind]) => kind === 'event'))
    .toEqual([
      ['event', 'generate_lead', { form_id: 'contact' }],
      ['event', 'conversion', { send_to: 'AW-123456/lead' }],
    ]);
  expect(JSON.stringify(await commands())).not.toMatch(/meera/i);

  await button(page, settings).click();
  await Promise.all([page.waitForEvent('load'), button(page, decline).click()]);
  await hydrated(page);
  await expect(button(page, accept)).toHaveCount(0);
  expect([outside.length, await context.cookies(), errors]).toEqual([1, [], []]);
});

test("a phone's bar rings, opens WhatsApp and chats, and nothing at the foot of the screen overlaps", async ({
  page,
}) => {
  const { shell, contact, consent } = data.texts;
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/contact');
  const bar = page.getByRole('complementary', { name: shell.contactBar });
  await expect(bar.getByRole('link', { name: shell.call })).toHaveAttribute('href', /^tel:\+?\d+$/);
  await expect(bar.getByRole('link', { name: contact.whatsapp })).toHaveAttribute(
    'href',
    'https://wa.me/919876543210',
  );

  await page.locator('main form').evaluate((form) => form.requestSubmit());
  const stacked = [
    page.locator('[data-sonner-toast]'),
    page.getByRole('region', { name: consent.title }),
    bar,
  ];
  await expect(async () => {
    const edges = (await Promise.all(stacked.map((part) => part.boundingBox()))).flatMap(({ y, height }) => [
      y,
      y + height,
    ]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }).toPass({ timeout: 3000 });

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(bar.getByRole('button', { name: shell.backToTop })).toBeInViewport({ ratio: 1 });
  const footer = await page.getByRole('contentinfo').boundingBox();
  expect(footer.y + footer.height).toBeCloseTo((await bar.boundingBox()).y, -0.5);
  expect(await bar.evaluate((element) => element.scrollWidth)).toBe(320);
  await button(page, consent.decline).click();
  await bar.getByRole('button', { name: data.advisor.chat.open }).click();
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
});

test('the announcement shows on its days in Pune, from the first paint', async ({ page }) => {
  // With no script of the app, only what runs before the first paint can decide.
  await page.route('**/assets/chunks/**', (route) => route.abort());
  const days = {
    '2031-01-03T23:59': false,
    '2031-01-04T00:00': true,
    '2031-01-08T23:59': true,
    '2031-01-09T00:00': false,
  };
  for (const [time, visible] of Object.entries(days)) {
    await page.clock.setFixedTime(`${time}+05:30`);
    await page.goto('/contact');
    await expect(page.getByText('Webinar on Friday')).toBeVisible({ visible });
  }
});

test('a long name and extra links fit the header at every width', async ({ page }) => {
  await open(page, '/about');
  await expect(page.getByRole('banner').getByRole('link', { name: FIRM })).toBeVisible();
  for (const width of [320, 390, 768, 1024, 1280, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    const faults = await page.getByRole('banner').evaluate((header) => {
      const room = header.getBoundingClientRect();
      const parts = [...header.querySelectorAll('[data-masthead] span, a, button, summary')].filter((part) =>
        part.checkVisibility(),
      );
      return parts.flatMap((part) => {
        const { right, top, bottom } = part.getBoundingClientRect();
        const isCut =
          part.scrollWidth > part.clientWidth + 1 ||
          right > room.right ||
          top < room.top - 3 ||
          bottom > room.bottom + 3;
        return isCut ? part.textContent : [];
      });
    });
    expect(faults, `at ${width} px`).toEqual([]);
  }
});

test('a video fetches nothing until it is pressed, and the choice of currency lasts', async ({
  page,
  errors,
  outside,
}) => {
  await open(page, '/everyday');
  await button(page, data.texts.consent.decline).click();
  const main = page.getByRole('main');
  await expect(main).toContainText('One bot is ₹179 + 18% GST a month.', { useInnerText: true });
  await expectAccessible(page);
  await button(page, 'US dollars').click();
  await page.reload();
  await expect(main).toContainText('One bot is $5 a month.', { useInnerText: true });
  await expect(main).not.toContainText(/₹|GST/, { useInnerText: true });

  await hydrated(page);
  expect(outside).toEqual([]);
  await page.getByRole('link', { name: /A month end/ }).click();
  await expect
    .poll(() => outside)
    .toEqual([expect.stringContaining('https://www.youtube-nocookie.com/embed/aB3_-xYz012')]);
  expect(errors).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a form gives its file and records its campaign', async ({ page }) => {
    await page.goto('/offer?utm_campaign=rains');
    await fillOffer(page, 'Omkar');
    await button(page, 'Send it to me').click();
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: data.forms.download.button }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(CHECKLIST);
    expect(await storedAs('Omkar')).toMatchObject([{ answers: ANSWERS, utmCampaign: 'rains' }]);
  });

  test('every article is reached by page, category, tag and author', async ({ page }) => {
    const { next, categories } = data.texts.articles;
    const follow = (name) => page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
    await page.goto('/blog');
    await follow(next);
    await expect(page).toHaveURL('/articles/page/2');
    await follow(categories.ai.label);
    for (const name of ['Stock', data.authors.editorial.name]) {
      await follow('Note 9');
      await follow(name);
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
    }
  });
});

// Last, because it publishes again.
test('after a publish, an open page gives the file in place, and a wordmark with no size of its own shows', async ({
  page,
}) => {
  await open(page, '/offer');
  await button(page, data.texts.consent.decline).click();
  await fillOffer(page, 'Late');
  const form = firmFiles()['content/forms/offer.yaml'];
  writeFiles(project, {
    'content/forms/offer.yaml': form.replace('then: /thank-you', '').replace('More', 'Over 5 lakh'),
    'content/pages/thank-you.mdx': null,
    'content/logo.svg': LOGOS.wordmark,
  });
  await build(project);
  await Promise.all([page.waitForEvent('download'), button(page, 'Send it to me').click()]);
  await expect(page).toHaveURL('/offer');
  expect(await storedAs('Late')).toMatchObject([{ answers: ANSWERS }]);

  for (const width of [320, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await open(page, '/about');
    const logo = await page.getByRole('banner').getByRole('img', { name: FIRM }).boundingBox();
    const search = await page
      .getByRole('banner')
      .getByRole('button', { name: data.advisor.search.open, exact: true })
      .boundingBox();
    expect(logo.width).toBeGreaterThan(120);
    expect(logo.x + logo.width).toBeLessThanOrEqual(search.x);
  }
});
