import { expect, test } from 'vitest';
import { floodMeter } from '../../src/server/floods/meter.ts';
import { traitsOf } from '../../src/server/floods/traits.ts';
import { startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { startDesk } from './support/desk.ts';
import { leads } from './support/process.ts';
import { enquiry, manifest, stranger, wordFor } from './support/site.ts';
import { startSmtp } from './support/smtp.ts';

const MINUTE = 60_000;

const pitch = (n) =>
  stranger(n, {
    name: `Seller ${n}`,
    message: `Dear ${wordFor(n)}, we can put your website on the first page of every search engine for $${n}. See https://spam.example/${wordFor(n)}`,
  });

/** Its words differ from those of any other number only in their vowel signs. */
const inMarathi = (n) => {
  const signs = `${n}`.replace(/\d/g, (digit) => `क${'ािीुूृेैोौ'[digit]}`);
  return stranger(n, { message: `आम्हाला ${signs}र ${signs}म ${signs}ल हवे आहे` });
};

async function sendAll(api, count, make) {
  let next = 0;
  const sender = async () => {
    while (next < count) expect((await api.post('/api/contact', make(next++))).ok).toBe(true);
  };
  await Promise.all(Array.from({ length: 50 }, sender));
}

/** How many of these are held, when they come so far apart. */
function heldOf(count, make, gapMs = 1000) {
  const meter = floodMeter(() => undefined);
  const sent = Array.from({ length: count }, (_, n) => ({
    form: 'contact',
    phone: '',
    answers: [],
    ...make(n),
  }));
  return sent.filter((one, n) => meter.count(traitsOf(one, manifest), 1e12 + n * gapMs).held).length;
}

test('of 5,000 in the same words none is dropped, few are sent on, and a real one after them is', async () => {
  const [smtp, airtable] = [await startSmtp(), await startAirtable()];
  const { api, owner } = await startDesk({ ...smtp.settings, ...airtable.settings });
  await sendAll(api, 5000, pitch);
  await api.post('/api/contact', enquiry());
  await eventually(async () => expect((await api.health()).oldestUndeliveredSeconds).toBeNull());
  const mails = (words) => smtp.messages.filter(({ raw }) => raw.includes(words));
  await eventually(() => expect(mails('Enquiries are being held')).toHaveLength(1));

  expect((await owner.read('/overview')).counts).toMatchObject({ all: 21, held: 4980 });
  expect(await owner.read('/floods')).toMatchObject([{ held: 'words', count: 4980 }]);
  expect([smtp.messages.length, airtable.records.length]).toEqual([22, 21]);
  const [{ id }] = (await owner.read('/enquiries')).enquiries;
  const unfolded = mails(enquiry().message)[0].raw.replaceAll('=\r\n', '');
  expect(unfolded).toContain(`https://site.test/desk/enquiries/${id}`);
}, 60_000);

test('a restart does not let a flood through, and a fresh enquiry goes before what is released', async () => {
  const first = await startApi();
  await sendAll(first, 60, pitch);
  await first.stop();
  const second = await startApi({}, { folder: first.folder });
  await second.post('/api/contact', pitch(61));
  expect((await second.health()).held).toBe(41);

  const [oldest] = (await second.enquiries()).filter(({ held }) => held);
  await leads(first.folder, `discard ${oldest.id}`);
  await leads(first.folder, 'release all');
  await second.post('/api/contact', enquiry());
  await second.stop();
  const airtable = await startAirtable();
  await startApi(airtable.settings, { folder: first.folder });
  await eventually(() => expect(airtable.records).toHaveLength(61));
  expect(airtable.records.findIndex(({ Name }) => Name === enquiry().name)).toBe(20);
});

test.each([
  ['one mailbox, however it is spelt', 30, (n) => stranger(n, { email: `A.sha+${n}@gmail.com` }), 22],
  ['one phone number', 30, (n) => stranger(n, { email: '', phone: '+919876543210' }), 22],
  [
    'one pitch with invisible letters',
    30,
    (n) => ({ ...pitch(n), message: [...pitch(n).message].join(n % 2 ? '\u200b' : '') }),
    10,
  ],
  ['one short phrase', 80, (n) => stranger(n, { message: `Buy now ${n}` }), 30],
  ['one Marathi phrase', 80, (n) => stranger(n, { message: `आजच खरेदी करा ${n}` }), 30],
])('a flood of %s is held', (_, count, make, held) => {
  expect(heldOf(count, make, 1)).toBe(held);
});

test.each([
  ['strangers in their own words', 1000, stranger, 1000],
  ['strangers in their own Marathi words', 1000, inMarathi, 1000],
  ['a busy hour of "Please call me"', 100, (n) => stranger(n, { message: 'Please call me' }), MINUTE / 2],
  ['a hall that fills in one form', 100, (n) => stranger(n, { message: '' }), 1000],
  ['a client who writes every two hours', 100, (n) => stranger(n, { email: 'a@example.com' }), 120 * MINUTE],
])('nothing is held of %s', (_, count, make, gapMs) => {
  expect(heldOf(count, make, gapMs)).toBe(0);
});

test('text that a translated page wrote is known as ours', () => {
  const data = { ...manifest.data, calculator: { form: { title: 'बचतीचा हिशेब' } } };
  const sent = { ...enquiry({ message: 'बचतीचा हिशेब: 12 महिने' }), phone: '', answers: [] };
  expect(traitsOf(sent, manifest).isCarried).toBe(false);
  expect(traitsOf(sent, { ...manifest, translations: [{ data }] }).isCarried).toBe(true);
});

test('sending one enquiry again and again is no flood', async () => {
  const api = await startApi();
  await sendAll(api, 30, () => enquiry());
  await api.post('/api/contact', enquiry({ message: 'And one more thing.' }));
  expect((await api.enquiries()).map(({ held }) => held)).toEqual(['', '']);
});
