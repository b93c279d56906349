import { expect, test } from 'vitest';
import { listSubscribers } from './support/records.ts';
import { startApi } from './support/backend.ts';
import { forms } from './support/site.ts';

async function withSubscriber() {
  const api = await startApi();
  const reply = await api.post('/api/newsletter', {
    email: 'Asha@Example.com',
    source: 'footer',
    page: '/about',
  });
  const subscribers = () => listSubscribers(api.database);
  const [first] = await subscribers();
  return { api, reply, subscribers, first, link: `${api.url}/api/unsubscribe?token=${first.token}` };
}

test('an address is stored with the time, place and wording of consent', async () => {
  const before = Date.now();
  const { first } = await withSubscriber();
  const { consent } = forms.newsletter;
  expect(first).toMatchObject({ email: 'asha@example.com', consent, source: 'footer', page: '/about' });
  expect(first.subscribedAt).toBeGreaterThanOrEqual(before);
});

test('a known address gets the same reply, and keeps its first consent', async () => {
  const { api, reply, subscribers, first } = await withSubscriber();
  const again = await api.post('/api/newsletter', { email: 'asha@example.com' });
  expect([again.status, await again.text()]).toEqual([200, await reply.text()]);
  expect(await subscribers()).toEqual([first]);
});

test.each([
  ['', forms.newsletter.missing.text],
  ['asha@example,com.in', forms.contact.invalidEmail.text],
  ['asha', forms.contact.invalidEmail.text],
])('"%s" is refused', async (email, message) => {
  const response = await (await startApi()).post('/api/newsletter', { email });
  expect([response.status, await response.json()]).toEqual([400, { error: { message } }]);
});

test('without JavaScript the reply is a page, which keeps a mistyped address', async () => {
  const api = await startApi();
  const page = async (email) => (await api.postForm('/api/newsletter', { email })).text();
  expect(await page('asha@example')).toContain('value="asha@example"');
  expect(await page('asha@example.com')).toContain(forms.newsletter.subscribed.title);
});

test('opening an unsubscribe link only asks, and names the address', async () => {
  const { link, subscribers, first } = await withSubscriber();
  await fetch(link, { method: 'HEAD' });
  const page = await (await fetch(link)).text();
  expect(page).toContain(`<button>${forms.replies.unsubscribe.submit}</button>`);
  expect(page).toContain(first.email);
  expect(await subscribers()).toEqual([first]);
});

test('a link that has been used says so, and does not ask again', async () => {
  const { link, first } = await withSubscriber();
  await fetch(link, { method: 'POST' });
  const page = await (await fetch(link)).text();
  expect(page).toContain(forms.replies.unsubscribed.title);
  expect(page).toContain(first.email);
  expect(page).not.toContain('<button>');
});

const multipart = new FormData();
multipart.set('List-Unsubscribe', 'One-Click');

test.each([
  ['URL-encoded', new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })],
  ['multipart', multipart],
])('a %s one-click POST unsubscribes with no redirect', async (_, body) => {
  const { link, subscribers } = await withSubscriber();
  expect((await fetch(link, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
  expect(await subscribers()).toMatchObject([{ unsubscribedAt: expect.any(Number) }]);
});

test('someone who left can subscribe again, and their old link still works', async () => {
  const { api, link, subscribers, first } = await withSubscriber();
  await fetch(link, { method: 'POST' });
  await api.post('/api/newsletter', { email: first.email, source: 'box' });
  expect(await subscribers()).toMatchObject([{ unsubscribedAt: null, source: 'box', token: first.token }]);
});

test('a wrong link says so and unsubscribes nobody', async () => {
  const { link, subscribers, first } = await withSubscriber();
  const response = await fetch(link.slice(0, -1), { method: 'POST' });
  expect(response.status).toBe(404);
  expect(await response.text()).toContain(forms.replies.unknownLink.title);
  expect(await subscribers()).toEqual([first]);
});
