import { fill } from '../src/common/fill.ts';
import { newAddress, storedFor } from './support/forms.ts';
import { LATER_DATA, removeScripts, SCRIPTS } from './support/network.ts';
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

test("sends its earlier questions, labels a model's answer and carries the conversation to the contact page", async ({
  page,
}) => {
  const sent = [];
  await page.route('**/api/advisor', (route) => {
    sent.push(route.request().postDataJSON());
    return route.fulfill({
      json: {
        reply: `Answer ${sent.length}.`,
        label: replies.byModel,
        sources: [{ title: 'Read', url: product.address }],
      },
    });
  });
  const { panel, log, say } = await openChat(page, '/');
  await say('Racks?');
  await say('How much?');
  await expect(log.getByText(replies.byModel)).toHaveCount(2);
  expect(sent).toMatchObject([{ history: [] }, { history: ['Racks?'], session_id: sent[0].session_id }]);

  await log.getByRole('link').last().click();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await panel.getByRole('link', { name: replies.contact.label }).click();
  await expect(page).toHaveURL(replies.contact.link);
  await expect(panel).toBeHidden();
  await expect(page.locator('form[action$="/api/contact"] textarea')).toHaveValue(
    /Racks.*Answer 1.*How much.*Answer 2/s,
  );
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

test('a filing whose reply is lost offers a mail link, and makes one record however it is sent again', async ({
  page,
}) => {
  const { panel, box, log, file, say } = await openChat(page, product.address);
  const address = newAddress();
  await page.route('**/api/contact', (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await say(`zzqx vvkq ${address}`);
  const mail = panel.getByRole('alert').getByRole('link');
  await file.click();
  await expect(mail).toHaveAttribute('href', /^mailto:.*zzqx%20vvkq/);
  await expect(log).toContainText(texts.reply);

  await box.press('Escape');
  await openChat(page);
  await Promise.all([page.waitForEvent('requestfailed'), file.click()]);
  await page.reload();
  await openChat(page);
  await file.click();
  await expect(log).toContainText(fill(texts.filed, { email: address }));
  expect((await storedFor(address)).enquiries).toHaveLength(1);
});

test('an address typed as a message is offered for one tap, in view above a keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const { log, box, email, file, say } = await openChat(page, product.address);
  const address = newAddress();
  await say(`Write to ${address}.`);
  await expect(log).toContainText(texts.reply);
  await expect(email).toHaveValue(address);
  for (const control of [email, file, box]) await expect(control).toBeInViewport({ ratio: 1 });
  await file.click();
  await expect(file).toBeHidden();
  expect((await storedFor(address)).enquiries).toMatchObject([
    { message: `${texts.visitor}: Write to ${address}.\n\n${texts.bot}: ${texts.reply}` },
  ]);
});

test('on the home page a wish for a person brings the offer, and a corrected address gets everything', async ({
  page,
}) => {
  const { panel, log, email, file, say } = await openChat(page, '/');
  await page.route('**/api/advisor', (route) => route.fulfill({ json: { reply: 'From a webhook' } }));
  await say('First question');
  await expect(log).toContainText('From a webhook');
  await expect(file).toBeHidden();
  await say(`${texts.wantsTeam[0]} about racks`);

  const addresses = [newAddress(), newAddress(), newAddress()];
  for (const [index, address] of addresses.entries()) {
    if (index === 1) await panel.getByRole('button', { name: texts.correct }).click();
    await (index === 2 ? say(`Sorry, ${address}`) : email.fill(address));
    await file.click();
    await expect(log).toContainText(fill(texts.filed, { email: address }));
    expect((await storedFor(address)).enquiries).toMatchObject([
      { message: expect.stringMatching(/First question.*about racks/s) },
    ]);
  }
});

test('works when what is stored is not a conversation', async ({ page }) => {
  await page.addInitScript(() => sessionStorage.setItem('chat', '{"messages":7}'));
  await expect((await openChat(page, '/')).log).toContainText(texts.greeting);
});

for (const [part, files] of Object.entries({ script: SCRIPTS, words: LATER_DATA })) {
  test(`says so when the ${part} of its panel cannot be fetched`, async ({ page }) => {
    await open(page, product.address);
    await page.route(files, (route) => route.abort());
    await opener(page).click();
    await expect(page.getByText(texts.loadFailed)).toBeVisible();
  });
}

test('when a publish has removed its script, the page loads afresh and it opens, with drafts kept', async ({
  page,
}) => {
  await open(page, product.address);
  const newsletter = page.getByRole('contentinfo').getByRole('textbox');
  await newsletter.fill('half@typed');
  await removeScripts(page);
  await expect((await openChat(page)).box).toBeFocused();
  await expect(newsletter).toHaveValue('half@typed');
});

test('a script that is broken for good reloads the page once only', async ({ page }) => {
  await open(page, product.address);
  let loads = 0;
  page.on('load', () => loads++);
  await page.route(SCRIPTS, async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes('isFiling') ? route.abort() : route.fulfill({ response }));
  });
  await opener(page).click();
  await expect.poll(() => loads).toBe(1);
  await expect(page.getByText(texts.loadFailed)).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(loads).toBe(1);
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
