import { randomUUID } from 'node:crypto';
import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formFile } from '../../src/model/forms/definition.ts';
import { formOf } from '../../src/model/forms/form.ts';
import { phoneFrom } from '../../src/server/forms/phone.ts';
import { exportEnquiries } from '../../src/server/leads/export.ts';
import { startAirtable } from './support/airtable.ts';
import { eventually, startApi } from './support/backend.ts';
import { leads } from './support/process.ts';
import { listSubscribers } from './support/records.ts';
import { enquiry, forms, manifest, temporaryFolder } from './support/site.ts';
import { startSmtp } from './support/smtp.ts';

const ROUTE = '/api/forms/offer';
const FIELDS = [
  { name: 'name', type: 'text', label: 'Name', required: true },
  { name: 'mobile', type: 'phone', label: 'Mobile' },
  { name: 'budget', type: 'choice', label: 'Budget', options: ['Under 5 lakh', 'More'] },
  {
    name: 'modules',
    type: 'choices',
    label: 'Which modules?',
    column: 'Modules',
    options: ['Stock', 'GST', 'HR'],
  },
  { name: 'call', type: 'tick', label: 'Call me' },
];
const ASHA = { name: 'Asha', mobile: '98765 43210', budget: 'More', modules: ['GST', 'Stock'] };
const LANDING = '/offer?utm_source=google&UTM_Medium=cpc&utm_campaign=दिवाळी+sale&gclid=Cj0K&email=a@b.in';

const define = (id, fields = FIELDS, more = {}) =>
  formOf(id, formFile.parse({ title: 'An offer', submit: 'Send it', fields, ...more }));
const siteWith = (...own) => ({
  ...manifest,
  forms: [...own, ...manifest.forms.filter(({ id }) => !own.some((form) => form.id === id))],
});
const start = (variables = {}, form = define('offer')) => startApi(variables, { site: siteWith(form) });
const answersOf = ({ answers }) => answers.map(({ label, value }) => `${label}=${value}`);

describe('a phone number', () => {
  test.each([
    ...['9876543210', '98765 43210', '098765-43210', '+91 98765 43210', '91 9876543210', '0091 98765 43210'],
    ...[
      '(+91) 98765.43210',
      '+91 (0) 98765 43210',
      '९८७६५ ४३२१०',
      '\u202a+91 98765 43210\u202c',
      'Mob: 9876543210',
    ],
  ])('typed as "%s" is stored in one form', (typed) => {
    expect(phoneFrom(typed, 'IN')).toBe('+919876543210');
  });

  test.each([
    ['020-2567 8901', '+912025678901'],
    ['+44 20 7946 0958', '+442079460958'],
    ['971 50 123 4567', '+971501234567'],
    ['98765 4321', undefined],
    ['98765 432100', undefined],
    ['00000 00000', undefined],
    ['call me', undefined],
  ])('typed as "%s" is %s', (typed, stored) => {
    expect(phoneFrom(typed, 'IN')).toBe(stored);
  });

  test('of any Indian mobile survives any spacing', () => {
    const digits = fc.stringMatching(/^[6-9]\d{9}$/);
    const prefix = fc.constantFrom('', '0', '+91', '+91 ', '91-');
    fc.assert(
      fc.property(digits, prefix, fc.nat(9), fc.constantFrom('', ' ', '-'), (number, start, cut, gap) => {
        expect(phoneFrom(start + number.slice(0, cut) + gap + number.slice(cut), 'IN')).toBe(`+91${number}`);
      }),
      { seed: 12, numRuns: 500 },
    );
  });
});

describe('a form', () => {
  test('is stored once with its answers and its campaign, and reaches the mail and the export', async () => {
    const smtp = await startSmtp();
    const api = await start(smtp.settings);
    const body = {
      ...ASHA,
      id: randomUUID(),
      landingPage: LANDING,
      referrer: 'https://www.google.com/search?q=me',
    };
    for (const attempt of [1, 2])
      expect([attempt, await (await api.post(ROUTE, body)).json()]).toEqual([attempt, { ok: true }]);

    const [row, ...others] = parse((await leads(api.folder, 'export')).stdout, { bom: true, columns: true });
    expect(others).toEqual([]);
    expect(Object.entries(row).slice(13)).toEqual(
      Object.entries({
        form: 'offer',
        answers: 'Budget: More\nWhich modules? Stock, GST\nCall me: No',
        phone: "'+919876543210",
        landingPage: '/offer',
        referrer: 'https://www.google.com/search',
        utmSource: 'google',
        utmMedium: 'cpc',
        utmCampaign: 'दिवाळी sale',
        utmTerm: '',
        utmContent: '',
        clickId: 'Cj0K',
        status: 'New',
        held: '',
        notes: '',
        webhook: 'waiting',
        webhookReason: '',
        language: 'en',
      }),
    );
    await eventually(() => expect(smtp.messages).toHaveLength(1));
    const [{ raw }] = smtp.messages;
    expect(raw).not.toContain('Reply-To');
    for (const line of [
      'Enquiry from Asha: offer',
      'Phone: +919876543210',
      'Budget: More',
      'Source: google',
      'Click id: Cj0K',
    ])
      expect(raw).toContain(line);

    expect((await leads(api.folder, 'erase 09876543210')).stdout).toContain('Erased 1 enquiry');
  });

  test.each([
    [{ name: ' ' }, 'name', forms.contact.missing.text],
    [{ mobile: '' }, 'mobile', forms.contact.missing.text],
    [{ mobile: '12345' }, 'mobile', forms.contact.invalidPhone.text],
    [{ budget: 'Nothing' }, 'budget', 'Budget has no such option'],
    [{ modules: ['Stock', 'Golf'] }, 'modules', 'Which modules? has no such option'],
    [{ name: 'x'.repeat(201) }, 'name', 'Name is over 200'],
    [{ call: {} }, 'call', 'The field "call" is not valid.'],
  ])('refuses %j, and names the field', async (changes, field, message) => {
    const api = await start();
    const response = await api.post(ROUTE, { ...ASHA, ...changes });
    expect([response.status, response.headers.get('Invalid-Field')]).toEqual([400, field]);
    expect(await response.json()).toEqual({ error: { message } });
    expect(await api.enquiries()).toEqual([]);
  });

  test('that takes an address or a number needs one of them', async () => {
    const api = await start(
      {},
      define('offer', [...FIELDS, { name: 'constructor', type: 'email', label: 'Mail' }]),
    );
    expect(await (await api.post(ROUTE, { name: 'Asha' })).text()).toContain(forms.contact.noWayToReply);
    await api.post(ROUTE, { name: 'Asha', constructor: 'asha@example.com' });
    expect(await api.enquiries()).toMatchObject([{ email: 'asha@example.com', phone: '' }]);
  });

  test('that there never was is refused, and so is a GET', async () => {
    const api = await start();
    expect((await api.post('/api/forms/other', ASHA)).status).toBe(404);
    expect((await fetch(api.url + ROUTE)).status).toBe(405);
  });

  test('without JavaScript comes back filled in after a mistake, then leads on with its campaign', async () => {
    const api = await start({}, define('offer', FIELDS, { then: '/about' }));
    const typed = (mobile) => [
      ...Object.entries({ name: '"><b>Asha', mobile, budget: 'More', call: 'yes', page: '/contact' }),
      ...['Stock', 'HR'].map((module) => ['modules', module]),
    ];
    const Referer = `${api.url}/contact?utm_campaign=rains`;
    const again = await (await api.postForm(ROUTE, typed('123'), { Referer })).text();
    expect([...again.matchAll(/value="([^"]*)"\s+checked/g)].map(([, value]) => value)).toEqual([
      'More',
      'Stock',
      'HR',
      'yes',
    ]);
    expect(again).toContain('value="&quot;&gt;&lt;b&gt;Asha"');
    expect(again).toContain('name="landingPage" value="/contact?utm_campaign=rains"');

    const headers = { Accept: 'text/html', Referer };
    const sent = await fetch(api.url + ROUTE, {
      method: 'POST',
      headers,
      redirect: 'manual',
      body: new URLSearchParams(typed('9876543210')),
    });
    expect([sent.status, sent.headers.get('Location')]).toEqual([303, '/about']);
    const [stored] = await api.enquiries();
    expect(stored).toMatchObject({ landingPage: '/contact', utmCampaign: 'rains' });
    expect(answersOf(stored)).toEqual(['Budget=More', 'Which modules?=Stock, HR', 'Call me=Yes']);
  });

  test('gives its file only by the link that sending earns, for a week', async () => {
    const api = await start({}, define('offer', FIELDS, { download: 'content/forms/यादी (new).pdf' }));
    const { download } = await (await api.post(ROUTE, ASHA)).json();
    expect(await (await api.post(ROUTE, ASHA)).json()).toEqual({ ok: true, download });
    const file = await fetch(api.url + download);
    expect(await file.text()).toBe('The bytes of content/forms/यादी (new).pdf');
    expect(decodeURIComponent(file.headers.get('Content-Disposition'))).toBe(
      "attachment; filename*=UTF-8''यादी (new).pdf",
    );
    expect(await (await api.postForm(ROUTE, { name: 'Ravi', mobile: '9876543211' })).text()).toContain(
      'href="/api/downloads/',
    );

    const id = randomUUID();
    await api.post('/api/contact', enquiry({ id }));
    for (const key of [id, randomUUID(), 'offer'])
      expect((await fetch(`${api.url}/api/downloads/${key}/a.pdf`)).status).toBe(404);
    await api.database.write('UPDATE enquiries SET received_at = received_at - 8 * 86400000');
    expect(await (await fetch(api.url + download)).text()).toContain(forms.download.expired.title);
  });

  test('uses the Airtable columns that exist, and puts the other answers in the message', async () => {
    const airtable = await startAirtable();
    airtable.columns.push('Phone', 'Modules');
    const api = await start(airtable.settings);
    await api.post(ROUTE, ASHA);
    await eventually(() => expect(airtable.records).toHaveLength(1));
    expect(airtable.records[0]).toEqual({
      ...{ Name: 'Asha', Company: '', Phone: '+919876543210', Modules: 'Stock, GST', Status: 'New' },
      Message: 'Form: offer\n\nBudget: More\nCall me: No',
    });
    const calls = airtable.requests.length;
    await api.post(ROUTE, { ...ASHA, name: 'Ravi' });
    await eventually(() => expect(airtable.records).toHaveLength(2));
    expect(airtable.requests).toHaveLength(calls + 1);
  });
});

describe('a page that was opened earlier', () => {
  const before = define('offer');
  const edited = define('offer', [
    { name: 'email', type: 'email', label: 'Email' },
    { name: 'budget', type: 'choice', label: 'Spend', options: ['Any'] },
  ]);

  test.each([
    ['edited', [edited]],
    ['deleted', []],
  ])('is read as it asked when the form has been %s, even after a restart', async (_, now) => {
    const first = await start({}, before);
    await first.stop();
    const api = await startApi({}, { folder: first.folder, site: siteWith(...now) });
    await api.post(ROUTE, { ...ASHA, formVersion: before.version });
    await api.post(ROUTE, { ...ASHA, name: 'A program' });
    const stored = await api.enquiries();
    expect(stored.map(({ name, phone }) => name + phone)).toEqual([
      'Asha+919876543210',
      'A program+919876543210',
    ]);
    for (const one of stored)
      expect(answersOf(one)).toEqual(['Budget=More', 'Which modules?=Stock, GST', 'Call me=No']);
  });

  test('is sent on to the page that follows today', async () => {
    const api = await start({}, { ...edited, then: '/about' });
    expect(await (await api.post(ROUTE, { name: 'Asha', formVersion: before.version })).json()).toEqual({
      ok: true,
      next: '/about',
    });
  });

  test('of a build that was published while the server ran is known too', async () => {
    let site = siteWith();
    const api = await startApi({}, { getSite: () => site });
    site = siteWith(before);
    await eventually(async () =>
      expect(await api.database.read("SELECT 1 FROM form_versions WHERE form = 'offer'")).toHaveLength(1),
    );
    site = siteWith();
    expect((await api.post(ROUTE, ASHA)).status).toBe(200);
  });

  test('of a build that the server never saw loses no answer', async () => {
    const api = await start({}, edited);
    await api.post(ROUTE, { ...ASHA, modules: 'GST\nHR', email: 'not one', formVersion: before.version });
    const [stored] = await api.enquiries();
    expect(stored).toMatchObject({ form: 'offer', name: 'Asha', phone: '+919876543210', email: '' });
    expect(answersOf(stored)).toEqual(['Spend=More', 'modules=GST\nHR', 'Email=not one']);
  });
});

test('the contact route keeps taking its four fields when the contact form asks for more', async () => {
  const contact = define('contact', [
    ...manifest.forms[0].fields,
    { name: 'phone', type: 'phone', label: 'Phone', required: true },
  ]);
  const api = await start({}, contact);
  expect((await api.post('/api/contact', enquiry())).status).toBe(200);
  expect((await api.post('/api/contact', enquiry({ formVersion: contact.version }))).status).toBe(400);
  await api.post('/api/contact', enquiry({ phone: 9876543210 }));
  expect((await api.enquiries()).map(({ phone }) => phone)).toEqual(['', '+919876543210']);
});

test('a subscription records its campaign, and nothing about the visit can refuse one', async () => {
  const api = await startApi();
  await api.post('/api/newsletter', { email: 'a@example.com', landingPage: LANDING });
  await api.post('/api/newsletter', {
    email: 'b@example.com',
    utmCampaign: 'x'.repeat(900),
    referrer: { not: 'text' },
  });
  expect(await listSubscribers(api.database)).toMatchObject([
    { landingPage: '/offer', utmCampaign: 'दिवाळी sale', clickId: 'Cj0K' },
    { utmCampaign: 'x'.repeat(500), referrer: '' },
  ]);
});

test('no answer, campaign or note starts a formula in the export', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\n",; a'), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(text, async (words) => {
      const record = {
        utmCampaign: words,
        answers: [{ label: words, value: words }],
        notes: [{ author: words, text: words }],
        receivedAt: 0,
        deliveries: {},
      };
      const csv = (await Readable.from(exportEnquiries(Readable.from([record]), 'csv')).toArray()).join('');
      const [row] = parse(csv, { bom: true, columns: true });
      for (const cell of [row.answers, row.utmCampaign, row.notes]) expect(cell).not.toMatch(/^[=+\-@\t]/);
    }),
    { seed: 3 },
  );
});

// No permission holds root back.
test.skipIf(process.getuid?.() === 0)('a read-only version 1 backup can still be exported', async () => {
  const folder = temporaryFolder();
  mkdirSync(path.join(folder, 'data'));
  copyFileSync('tests/server/fixtures/version-1.db', path.join(folder, 'data/site.db'));
  chmodSync(path.join(folder, 'data/site.db'), 0o400);
  expect(JSON.parse((await leads(folder, 'export --format json')).stdout)[0]).toMatchObject({
    form: 'contact',
    answers: {},
  });
});
