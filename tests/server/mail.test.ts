import { expect, test } from 'vitest';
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
