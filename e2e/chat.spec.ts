import { fill } from '../src/ui/fill.ts';
import { breakScripts } from './support/network.ts';
import { expect, expectAccessible, hydrated, open, pagesIn, PHONE, site, test } from './support/site.ts';

const { chat: texts, replies } = site.data.advisor;
const [product] = pagesIn('products');

const opener = (page) => page.getByRole('button', { name: texts.open });

async function openChat(page, address?: string) {
  if (address) await open(page, address);
  await opener(page).click();
  const panel = page.getByRole('dialog', { name: texts.title });
  const box = panel.getByPlaceholder(texts.placeholder);
  return {
    panel,
    box,
    log: panel.getByRole('log'),
    email: panel.getByRole('textbox', { name: texts.email }),
    file: panel.getByRole('button', { name: texts.file }),
    say: (text: string) => box.fill(text).then(() => box.press('Enter')),
  };
}

test('opens with a greeting and the focus in its box, and Escape gives the focus back', async ({ page }) => {
  const { panel, box, log, say } = await openChat(page, '/');
  await expect(box).toBeFocused();
  await expect(opener(page)).toBeHidden();
  await say('   ');
  await box.fill('one');
  await box.press('Shift+Enter');
  await expect(box).toHaveValue('one\n');
  await expect(log).toHaveText(texts.bot + texts.greeting);
  await box.press('Escape');
  await expect(panel).toBeHidden();
  await expect(opener(page)).toBeFocused();
});

test('answers from the site on the home page, and keeps the conversation across pages and reloads', async ({
  page,
  errors,
}) => {
  const { box, log, say } = await openChat(page, '/');
  await say(product.fields.title);
  await expect(box).toHaveValue('');
  const source = log.locator(`a[href^="${product.address}"]`);
  await source.click();
  await expect(page).toHaveURL(new RegExp(product.address));
  await box.fill('not yet sent');
  await page.reload();
  await hydrated(page);
  await openChat(page);
  await expect(source).toBeVisible();
  await expect(box).toHaveValue('not yet sent');
  expect(errors).toEqual([]);
});

test('elsewhere it types for two seconds, gives the set reply and files the conversation', async ({
  page,
}) => {
  await page.clock.install();
  const { log, email, file, say, panel } = await openChat(page, product.address);
  await expect(log).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await say('Need <b>40</b> racks');
  await expect(log).toContainText(texts.typing);
  await page.clock.runFor(1999);
  await expect(log).not.toContainText(texts.reply);
  await page.clock.runFor(1);
  await expect(log).toContainText(texts.reply);
  await expect(log).not.toContainText(texts.typing);
  await page.clock.resume();

  await email.fill('asha@');
  await file.click();
  await expect(panel.getByRole('alert')).toHaveText(texts.invalidEmail);
  await expectAccessible(page);
  await email.fill('asha@example.com');
  const stored = page.waitForResponse('**/api/contact');
  await file.click();
  expect((await stored).request().postDataJSON()).toMatchObject({
    email: 'asha@example.com',
    subject: texts.subject,
    page: product.address,
    message: expect.stringContaining('Need <b>40</b> racks'),
  });
  await expect(log).toContainText(fill(texts.filed, { email: 'asha@example.com' }));
  await expect(email).toBeHidden();
});

test('a failed filing offers a mail link, and trying again is the same enquiry', async ({ page }) => {
  const { panel, log, email, file, say } = await openChat(page, '/');
  await say('zzqx vvkq');
  await expect(log).toContainText(replies.noAnswer);
  const ids = [];
  await page.route('**/api/contact', (route) =>
    ids.push(route.request().postDataJSON().id) > 1 ? route.continue() : route.abort(),
  );
  await email.fill('asha@example.com');
  await file.click();
  await expect(panel.getByRole('alert').getByRole('link')).toHaveAttribute('href', /^mailto:.*zzqx%20vvkq/);
  await file.click();
  await expect(log).toContainText(fill(texts.filed, { email: 'asha@example.com' }));
  expect(ids).toEqual([expect.any(String), ids[0]]);
});

test('works when what is stored is not a conversation', async ({ page }) => {
  await page.addInitScript(() => sessionStorage.setItem('chat', '{"messages":7}'));
  await expect((await openChat(page, '/')).log).toContainText(texts.greeting);
});

test('says so when its panel cannot be fetched', async ({ page }) => {
  await open(page, product.address);
  await breakScripts(page);
  await opener(page).click();
  await expect(page.getByText(texts.loadFailed)).toBeVisible();
});

test('on a small phone it fits the screen, and gets out of the way of a followed link', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { panel, log, say } = await openChat(page, '/');
  await say(product.fields.title);
  await expect(panel).toBeInViewport({ ratio: 1 });
  await log.getByRole('link').first().click();
  await expect(panel).toBeHidden();
});

for (const viewport of [PHONE, { width: 800, height: 600 }, { width: 1440, height: 900 }]) {
  test(`at ${viewport.width} px the floating buttons cover no focused control`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, '/');
    await page.mouse.wheel(0, 600);
    await expect(page.locator('.floating button')).toHaveCount(2);
    const covered = await page.evaluate(() => {
      const found = [];
      for (const control of document.querySelectorAll<HTMLElement>(
        ':is(main, footer) :is(a, button, input, summary)',
      )) {
        control.focus();
        if (document.activeElement !== control) continue;

        const own = control.getBoundingClientRect();
        const floating = document.querySelector('.floating').getBoundingClientRect();
        if (own.right > floating.left && own.bottom > floating.top && own.top < floating.bottom)
          found.push(control.outerHTML);
      }
      return found;
    });
    expect(covered).toEqual([]);
  });
}
