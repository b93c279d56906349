import { fill } from '../src/common/fill.ts';
import { breakScripts, hold, SCRIPTS } from './support/network.ts';
import {
  addressWith,
  expect,
  expectAccessible,
  hydrated,
  open,
  pagesIn,
  PHONE,
  site,
  test,
} from './support/site.ts';

const { box: texts, errors: errorTexts, replies } = site.data.advisor;

const partsOf = (page) => ({
  box: page.getByRole('textbox', { name: texts.label, exact: true }),
  send: page.getByRole('button', { name: texts.send, exact: true }),
  log: page.getByRole('log', { name: texts.name }),
  team: page.getByRole('link', { name: replies.contact.label, exact: true }),
});

async function openAdvisor(page) {
  await open(page, addressWith('Advisor'));
  return partsOf(page);
}

async function ask(page, question: string) {
  const parts = await openAdvisor(page);
  await parts.box.fill(question);
  await parts.send.click();
  return parts;
}

test('greets, and sends nothing while the box is blank or on Shift+Enter', async ({ page }) => {
  const { box, send, log } = await openAdvisor(page);
  await expect(send).toBeDisabled();
  await box.fill('  ');
  await box.press('Enter');
  await expect(send).toBeDisabled();
  await box.fill('one');
  await box.press('Shift+Enter');
  await expect(box).toHaveValue('one\n');
  await expect(send).toBeEnabled();
  await expect(log).toContainText(texts.greeting);
  expect((await box.boundingBox()).height).toBeGreaterThanOrEqual(300);
});

test('thinks with its controls disabled, then answers with a link and clears the box', async ({
  page,
  errors,
}) => {
  const [{ address, fields }] = pagesIn('products');
  const release = await hold(page, '**/api/advisor');
  const { box, send, log } = await openAdvisor(page);
  await box.fill(fields.title);
  await box.press('Enter');
  await expect(log).toContainText(texts.thinking);
  await expect(box).toBeDisabled();
  await expect(send).toBeDisabled();
  release();
  await expect(box).toHaveValue('');
  await expect(box).toBeFocused();
  await expect(send).toBeDisabled();
  await expectAccessible(page);
  await log.locator(`a[href^="${address}"]`).click();
  await expect(page).toHaveURL(new RegExp(address));
  expect(errors).toEqual([]);
});

test('an example is asked with one click, and leaves typed text alone', async ({ page }) => {
  test.skip(texts.examples.length === 0, 'There are no examples.');
  const { box, log } = await openAdvisor(page);
  await box.fill('half a thought');
  const request = page.waitForRequest('**/api/advisor');
  await log.getByRole('button').first().click();
  expect((await request).postDataJSON()).toMatchObject({
    message: texts.examples[0],
    session_id: expect.stringMatching(/^\d{13}$/),
  });
  await expect(box).toBeEnabled();
  await expect(box).toHaveValue('half a thought');
});

test('offers the contact form when the site has no answer', async ({ page }) => {
  const { log, team } = await ask(page, 'zzqx vvkq');
  await expect(log).toContainText(replies.noAnswer);
  await expect(team).toHaveAttribute('href', replies.contact.link);
});

test('a conversation keeps its history and one session_id across a reload, until it is started again', async ({
  page,
}) => {
  const sent = [];
  await page.route('**/api/advisor', (route) => {
    sent.push(route.request().postDataJSON());
    return route.fulfill({
      json: { reply: `Answer ${sent.length}.`, byModel: true, label: replies.byModel },
    });
  });
  const { box, log } = await openAdvisor(page);
  async function say(question: string) {
    const answer = `Answer ${sent.length + 1}.`;
    await box.fill(question);
    await box.press('Enter');
    await expect(log).toContainText(answer);
  }
  const questions = Array.from({ length: 12 }, (_, at) => `Question ${at}?`);
  for (const question of questions) {
    await say(question);
    if (sent.length === 1) await page.reload().then(() => hydrated(page));
  }
  await expect(log).toContainText(/Question 0.*Answer 1\..*Question 11/);
  await expect(log.getByText(replies.byModel).last()).toBeInViewport();
  expect(sent.at(-1).history).toEqual(questions.slice(1, 11));
  expect(new Set(sent.map(({ session_id }) => session_id)).size).toBe(1);

  await page.getByRole('button', { name: texts.restart }).click();
  await expect(log).not.toContainText(questions[0]);
  await say('Another');
  expect(sent.at(-1).history).toEqual([]);
  expect(sent.at(-1).session_id).not.toBe(sent[0].session_id);
});

test('on a phone the examples come before a short box, and the team gets the conversation once', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.route('**/api/advisor', (route) => route.fulfill({ json: { reply: 'We can.' } }));
  const { box, send, log, team } = await openAdvisor(page);
  const [above, below] = [await log.boundingBox(), await box.boundingBox()];
  expect(below.y).toBeGreaterThan(above.y + above.height);
  expect(below.y + below.height - above.y).toBeLessThanOrEqual(520);
  await expect(page.getByText(texts.hint)).toBeHidden();

  const message = page.locator('form[action$="/api/contact"] textarea');
  test.skip((await message.count()) === 0, 'The form is on another page.');
  await message.fill('My own words');
  await box.fill('Racks?');
  await send.click();
  await expect(log).toContainText('We can.');
  const address = page.url();
  await team.click();
  await team.click();
  const { title, question, answer } = replies.carried;
  await expect(message).toHaveValue(
    fill(`My own words\n\n${title}\n${question}\n${answer}`, { question: 'Racks?', answer: 'We can.' }),
  );
  await expect(message).toBeInViewport();
  await expect(page).toHaveURL(address);
});

test('a reply stays text, and a long one scrolls within 400 px', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await page.route('**/api/advisor', (route) =>
    route.fulfill({ json: { reply: `${markup}\n`.repeat(60), sources: [] } }),
  );
  const { log } = await ask(page, 'anything');
  await expect(log).toContainText(markup);
  await expect(log.locator('img')).toHaveCount(0);
  expect((await log.boundingBox()).height).toBeLessThanOrEqual(400);
});

test('a failed webhook shows its error with the closest pages', async ({ page }) => {
  const json = {
    error: { message: 'HTTP 500: Broken' },
    reply: 'Closest',
    sources: [{ title: 'Start', url: '/' }],
  };
  await page.route('**/api/advisor', (route) => route.fulfill({ status: 502, json }));
  const { log } = await ask(page, 'anything');
  await expect(log).toContainText('HTTP 500: Broken');
  await expect(log.getByRole('link', { name: 'Start' })).toBeVisible();
});

test('a failure of our own server is told plainly, and the question stays', async ({ page }) => {
  const { box, log } = await openAdvisor(page);
  await box.fill('keep me');
  for (const [answer, text] of [
    [(route) => route.abort(), errorTexts.unreachable],
    [
      (route) => route.fulfill({ status: 404, body: '<html>' }),
      fill(errorTexts.http, { status: 404, statusText: 'Not Found' }),
    ],
    [(route) => route.fulfill({ status: 502, body: '<html>' }), errorTexts.unreachable],
  ]) {
    await page.route('**/api/advisor', answer);
    await box.press('Enter');
    await expect(log).toContainText(text);
    await expect(box).toHaveValue('keep me');
  }
});

test('a question that is refused as too long stays in the box, and spoils no later one', async ({ page }) => {
  const question = 'word '.repeat(500);
  const { box, log } = await ask(page, question);
  await expect(log).toContainText('2000');
  await expect(box).toHaveValue(question);
  await box.fill('zzqx vvkq');
  await box.press('Enter');
  await expect(log).toContainText(replies.noAnswer);
});

test('a question outlasts a reload, and asking it needs no more scripts', async ({ page }) => {
  const { box, send, log, team } = await openAdvisor(page);
  await box.fill('zzqx vvkq');
  await page.reload();
  await hydrated(page);
  await breakScripts(page);
  await send.click();
  await expect(log).toContainText(replies.noAnswer);
  await expect(team).toBeVisible();
});

test('Back, a reload and a later visit bring the answer back', async ({ page, errors }) => {
  const [{ address, fields }] = pagesIn('products');
  const { log } = await ask(page, fields.title);
  const source = log.locator(`a[href^="${address}"]`);
  await source.click();
  await expect(log).toBeHidden();
  await page.goBack();
  await expect(source).toBeInViewport();
  await page.reload();
  await expect(source).toBeInViewport();

  await open(page, address);
  await openAdvisor(page);
  await expect(source).toBeAttached();
  expect(errors).toEqual([]);
});

test('a question typed and sent before hydration is answered', async ({ page }) => {
  const release = await hold(page, SCRIPTS);
  await page.goto(addressWith('Advisor'), { waitUntil: 'domcontentloaded' });
  const { box, send, log } = partsOf(page);
  await box.fill('zzqx vvkq');
  await send.click();
  release();
  await hydrated(page);
  await expect(log).toContainText(replies.noAnswer);
});
