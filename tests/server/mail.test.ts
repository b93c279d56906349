import { expect, onTestFinished, test, vi } from 'vitest';
import { openDestinations } from '../../src/server/outbox/open.ts';
import { sendNext } from '../../src/server/outbox/send-next.ts';
import { parseSettings } from '../../src/server/settings.ts';
import { DOWN, inTurn, startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { enquiry } from './support/site.ts';
import { startSmtp } from './support/smtp.ts';

const mailStates = async (api) => (await api.enquiries()).map(({ deliveries }) => deliveries.mail);

test('the team gets a mail that they can reply to, even while Airtable is down', async () => {
  const [smtp, airtable] = [await startSmtp(), await startAirtable(() => DOWN)];
  const api = await startApi({
    ...smtp.settings,
    ...airtable.settings,
    NOTIFY_EMAIL: 'a@site.test, b@site.test',
  });
  await api.post('/api/contact', enquiry({ subject: 'Starter plan', page: '/contact' }));
  await eventually(() => expect(smtp.messages).toHaveLength(1));

  const [{ raw, to }] = smtp.messages;
  expect(to).toEqual(['a@site.test', 'b@site.test']);
  expect(raw).toContain('Reply-To: Asha Kulkarni <asha@example.com>');
  expect(raw).toContain('Subject: Enquiry from Asha Kulkarni: Starter plan');
  expect(raw).toContain('Page: /contact');
  expect(raw).toMatch(/^Received: \d+ \w+ \d{4}, [\d:]+ GMT\+5:30/m);
  expect(raw).toContain(enquiry().message);
  expect((await api.health()).oldestUndeliveredSeconds).not.toBeNull();
});

test("a visitor's words add no header and no recipient", async () => {
  const smtp = await startSmtp();
  const api = await startApi(smtp.settings);
  const extra = 'x\r\nBcc: other@site.test';
  await api.post(
    '/api/contact',
    enquiry({ name: extra, subject: extra, message: `a\r\n.\r\n${extra}\r\nthe end` }),
  );
  await eventually(() => expect(smtp.messages).toHaveLength(1));

  const [{ raw, to }] = smtp.messages;
  expect(to).toEqual(['team@site.test']);
  expect(raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc:/m);
  expect(raw).toContain('the end');
});

test('a mail that is put off goes again', async () => {
  const smtp = await startSmtp(inTurn(451));
  const api = await startApi(smtp.settings);
  await api.post('/api/contact', enquiry());
  await eventually(async () =>
    expect(await mailStates(api)).toEqual([{ state: 'delivered', attempts: 2, reason: '' }]),
  );
  expect(smtp.messages).toHaveLength(1);
});

test('mails that keep being put off wait by themselves, and a new one goes at once', async () => {
  const smtp = await startSmtp((raw) => raw.includes('greylisted') && 451);
  const api = await startApi();
  const [destination] = openDestinations(parseSettings(smtp.settings), () => 'UTC');
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => (vi.useRealTimers(), destination.close()));
  for (const message of ['greylisted', 'greylisted too'])
    await api.post('/api/contact', enquiry({ message }));
  for (let round = 0; round < 3; round++) {
    vi.setSystemTime(Date.now() + 600_000);
    while ((await sendNext(api.database, destination)).kind === 'sent');
  }
  await api.post('/api/contact', enquiry());
  await sendNext(api.database, destination);
  const waiting = { state: 'waiting', attempts: 3 };
  expect(await mailStates(api)).toMatchObject([waiting, waiting, { state: 'delivered' }]);
});

test.each([
  [
    'MAIL_FROM',
    'a1%40smtp-relay.test',
    'Website <web@site.test>',
    'web@site.test',
    'Website <web@site.test>',
  ],
  ['else a login that is an address', 'box%40site.test', '', 'box@site.test', 'box@site.test'],
  ['else the first recipient', 'apikey', '', 'team@site.test', 'team@site.test'],
])('the sender is %s, and the start says so', async (_, login, MAIL_FROM, address, header) => {
  const smtp = await startSmtp();
  const SMTP_URL = smtp.settings.SMTP_URL.replace('site:', `${login}:`);
  const api = await startApi({ ...smtp.settings, SMTP_URL, MAIL_FROM });
  await api.post('/api/contact', enquiry());
  await eventually(() => expect(smtp.messages).toMatchObject([{ from: address }]));
  expect(smtp.messages[0].raw).toContain(`From: ${header}\r\n`);
  expect(api.log[0]).toContain(`from ${address}`);
});

test('characters that reorder text reach no header, and stay in the store', async () => {
  const smtp = await startSmtp();
  const api = await startApi(smtp.settings);
  const typed = { name: 'Asha \u202efdp.exe', subject: '\u2067Plan\u200f' };
  await api.post('/api/contact', enquiry(typed));
  await eventually(() => expect(smtp.messages).toHaveLength(1));
  expect(smtp.messages[0].raw).toContain('Subject: Enquiry from Asha fdp.exe: Plan\r\n');
  expect(smtp.messages[0].raw).toContain('Reply-To: "Asha fdp.exe" <asha@example.com>');
  expect(await api.enquiries()).toMatchObject([typed]);
});

test('a refused mail is kept with the reason, and the next one goes', async () => {
  const smtp = await startSmtp((raw) => raw.includes('lottery') && 554);
  const api = await startApi(smtp.settings);
  for (const message of ['Our lottery shop', 'Our foundry'])
    await api.post('/api/contact', enquiry({ message }));
  const expected = [
    { state: 'refused', reason: expect.stringContaining('554 Not accepted') },
    { state: 'delivered' },
  ];
  await eventually(async () => expect(await mailStates(api)).toMatchObject(expected));
});

test('a wrong password is reported without being shown', async () => {
  const smtp = await startSmtp();
  const SMTP_URL = smtp.settings.SMTP_URL.replace(/site:.*@/, 'site:hunter%402@');
  const api = await startApi({ ...smtp.settings, SMTP_URL });
  await api.post('/api/contact', enquiry());
  await eventually(() => expect(api.log.join()).toContain('Wrong password [hidden]'));
  expect(JSON.stringify([api.log, await api.enquiries()])).not.toContain('hunter');
});
